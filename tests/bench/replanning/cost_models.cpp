#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <veer/fields/inflation.hpp>
#include <veer/planners/registry.hpp>

#include "config/queries/query_file.hpp"
#include "core/random.hpp"
#include "run/stopwatch.hpp"
#include "tests/bench/peak_memory.hpp"
#include "tests/bench/planners/workload.hpp"
#include "tests/bench/replanning/tables.hpp"

namespace veer::bench {
namespace {

struct Model {
  const char* name;
  CostModel costs;
  bool two_goals = false;
};

struct Timing {
  double seconds = HUGE_VAL;
  double setup_seconds = HUGE_VAL;
  double megabytes = 0;
  std::vector<Cost> costs{};
};

// Four kinds of ground in squares, and rolling hills. They cost something only if a model says so.
void add_layers(Grid& grid) {
  constexpr int kSquare = 32;
  std::vector<TerrainKind> kinds(grid.cells().size());
  std::vector<float> heights(kinds.size());
  for_each_cell(grid.bounds(), [&](Cell cell) {
    Random of_square(cell.x / kSquare, cell.y / kSquare);
    kinds[grid.index_of(cell)] = static_cast<TerrainKind>(of_square.below(4));
    heights[grid.index_of(cell)] = static_cast<float>(
        15 * grid.frame().resolution() * std::sin(cell.x / 50.0) * std::sin(cell.y / 65.0));
  });
  grid.set_terrain(std::move(kinds));
  grid.set_altitude(std::move(heights));
}

Timing time_model(const char* name, const QueryFile& file, const Model& model, int runs) {
  constexpr std::size_t kQueries = 16;
  PlannerOptions options{.costs = model.costs};
  options.costs.unknown = UnknownCells::kBlocked;
  Timing best;
  for (int run = 0; run < runs; ++run) {
    const PeakMemory memory;
    std::unique_ptr<Planner> planner;
    best.setup_seconds =
        std::min(best.setup_seconds,
                 seconds_taken([&] { planner = make_planner(name, file.map.grid, options); }));
    best.costs.clear();
    Plan plan;
    double seconds = 0;
    for (std::size_t i = 0; i < kQueries; ++i) {
      const std::size_t chosen = (2 * i + 1) * file.queries.size() / (2 * kQueries);
      Request request{file.queries[chosen].start, file.queries[chosen].goal};
      if (model.two_goals) request.other_goals = {&file.queries[chosen - 1].goal, 1};
      seconds += seconds_taken([&] { planner->plan(request, plan); });
      best.costs.push_back(plan.exact_cost());
    }
    best.seconds = std::min(best.seconds, seconds);
    best.megabytes = std::max(best.megabytes, memory.megabytes());
  }
  return best;
}

}  // namespace

bool print_cost_models(const std::filesystem::path& data, int runs) {
  std::vector<QueryFile> files;
  files.push_back(load_queries(data / "workloads/static/Berlin_0_512.scen",
                               data / "movingai/Berlin_0_512.map"));
  files.push_back(load_queries(data / "workloads/weighted/nav2_warehouse.scen",
                               data / "ros/nav2_warehouse/warehouse.yaml"));
  const Grid walls = files.back().map.grid;
  files.back().map.grid = Inflation(walls, kRobotMargin).grid();
  for (QueryFile& file : files) add_layers(file.map.grid);

  fmt::print(
      "\nThe speed-up of auto over astar, with auto's ms a query in brackets:\n\n"
      "| Model | Berlin_0_512 | nav2_warehouse | Geometric mean | Set-up, ms a million cells | "
      "Peak bytes a cell |\n|---|--:|--:|--:|--:|--:|\n");
  bool agreed = true;
  for (const Model& model : {Model{"terrain", {.terrain = {{1, 2}, {2, 3}, {3, 4}}}},
                             {"slopes", {.climb = 3}},
                             {"turns", {.turn_penalty = 1}},
                             {"two goals", {}, true},
                             {"four moves", {.moves = Moves::kFour}},
                             {"weight 20", {.weight = 20}},
                             {"weight 1000", {.weight = 1000}}}) {
    fmt::print("| {} |", model.name);
    double product = 1;
    Timing fast;
    for (const QueryFile& file : files) {
      fast = time_model("auto", file, model, runs);
      const Timing plain = time_model("astar", file, model, runs);
      product *= plain.seconds / fast.seconds;
      agreed &= fast.costs == plain.costs;
      fmt::print(" {:.1f} ({:.2f}){} |", plain.seconds / fast.seconds,
                 1000 * fast.seconds / static_cast<double>(fast.costs.size()),
                 fast.costs == plain.costs ? "" : " MISMATCH");
    }
    const double millions = static_cast<double>(walls.cells().size()) / 1e6;
    fmt::print(" {:.1f} | {:.1f} | {:.0f} |\n", std::sqrt(product),
               1000 * fast.setup_seconds / millions, fast.megabytes * 1.048576 / millions);
  }
  return agreed;
}

}  // namespace veer::bench
