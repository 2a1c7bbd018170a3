// After the experiments of Koenig and Likhachev ("D* Lite", 2002): an agent crosses random clutter,
// which changes at every step. Every planner meets the same steps and changes.

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <veer/planners/registry.hpp>

#include "core/random.hpp"
#include "run/stopwatch.hpp"
#include "tests/bench/replanning/tables.hpp"

namespace veer::bench {
namespace {

constexpr int kReplans = 30;

struct Step {
  std::vector<Change> changes;
  Cell start;
  Cost cost;
};

struct Walk {
  Grid grid;
  Cell goal;
  std::vector<Step> steps{};  // The first is the first search, with no changes.
};

CellCost draw_cell_cost(Random& random) { return random.chance(0.2) ? kLethal : kFree; }

// At each step one cell closes on the route just ahead, and `share` of all cells are drawn again.
Walk record_walk(int side, double share) {
  Random random(side);
  Walk walk{Grid(side, side), {side - 3, side / 2}};
  for_each_cell(walk.grid.bounds(),
                [&](Cell cell) { walk.grid.set(cell, draw_cell_cost(random)); });
  Cell start{2, side / 4};
  for (const Cell end : {start, walk.goal}) walk.grid.fill(Box::around(end, 2), kFree);
  Grid grid = walk.grid;
  const auto guide = make_planner("auto", grid);
  Plan plan;
  std::vector<Change> changes;
  const auto write = [&](Cell cell, CellCost cost) {
    if (cost == grid.at(cell) || steps_in(cell - start) < 3 || steps_in(cell - walk.goal) < 3)
      return;
    changes.push_back({cell, grid.at(cell), cost});
    grid.set(cell, cost);
  };
  double owed = 0;
  while (std::ssize(walk.steps) <= kReplans &&
         guide->plan({start, walk.goal}, plan) == Status::kFound) {
    walk.steps.push_back({std::exchange(changes, {}), start, plan.exact_cost()});
    start = plan.path().next();
    write(plan.path().cells().at(6), kLethal);
    for (owed += share * side * side; owed >= 1; --owed) {
      const int x = random.below(side);
      const Cell cell{x, random.below(side)};
      write(cell, draw_cell_cost(random));
    }
  }
  return walk;
}

// The seconds of all the replans; not a number if a cost was wrong.
double time_walk(const char* name, const Walk& walk, int runs) {
  double best = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    Grid grid = walk.grid;
    const auto planner = make_planner(name, grid);
    Plan plan;
    double seconds = 0;
    for (const Step& step : walk.steps) {
      for (const Change& change : step.changes) grid.set(change.cell, change.after);
      const double taken = seconds_taken([&] { planner->plan({step.start, walk.goal}, plan); });
      if (&step != walk.steps.data()) seconds += taken;
      if (plan.exact_cost() != step.cost) return NAN;
    }
    best = std::min(best, seconds);
  }
  return best;
}

}  // namespace

bool print_crossover(int runs) {
  fmt::print(
      "\nThe speed-up of a replan over astar's, as dstar_lite / auto, by the share of cells drawn "
      "again at each step:\n\n| Side | None | 0.01% | 0.1% | 1% | 10% "
      "|\n|--:|--:|--:|--:|--:|--:|\n");
  bool agreed = true;
  for (const int side : {64, 128, 256, 512, 1024}) {
    fmt::print("| {} |", side);
    for (const double share : {0.0, 0.0001, 0.001, 0.01, 0.1}) {
      const Walk walk = record_walk(side, share);
      const double afresh = time_walk("astar", walk, runs);
      const double repaired = afresh / time_walk("dstar_lite", walk, runs);
      const double chosen = afresh / time_walk("auto", walk, runs);
      agreed &= !std::isnan(repaired + chosen);
      fmt::print(" {:.1f} / {:.1f} |", repaired, chosen);
    }
    fmt::print("\n");
  }
  return agreed;
}

}  // namespace veer::bench
