#include "progress.hpp"

#include <algorithm>
#include <vector>

#include "describe.hpp"
#include "settings.hpp"

namespace veer::conformance {
namespace {

constexpr int kHallSide = 96;
constexpr Cell kHallStart{2, 3};
constexpr Cell kHallGoal{93, 80};
constexpr Cell kInsideCloset{13, 8};
constexpr std::int64_t kMostCalls = 200'000;

// Pillars that leave the ground connected, and a sealed closet beside the way.
Grid hall_of_pillars(Random& random, bool graded) {
  Grid grid(kHallSide, kHallSide);
  for (int y = 7; y < kHallSide - 6; y += 9) {
    for (int x = 7; x < kHallSide - 6; x += 9) {
      const Cell pillar{x + random.below(3), y + random.below(3)};
      if (graded) grid.fill(Box::around(pillar, 3), static_cast<CellCost>(random.between(40, 200)));
      grid.fill(Box::around(pillar, 1), kLethal);
    }
  }
  grid.fill(Box::around(kInsideCloset, 2), kLethal);
  grid.fill(Box::around(kInsideCloset, 1), kFree);
  std::vector<TerrainKind> kinds(grid.cells().size());
  std::vector<float> heights(kinds.size());
  for_each_cell(grid.bounds(), [&](Cell cell) {
    kinds[grid.index_of(cell)] = static_cast<TerrainKind>((cell.x / 12 + cell.y / 20) % 2);
    heights[grid.index_of(cell)] = static_cast<float>(std::abs((cell.x + cell.y) % 16 - 8)) / 4;
  });
  grid.set_terrain(std::move(kinds));
  grid.set_altitude(std::move(heights));
  return grid;
}

// One planner's way across a hall, under one cost model.
class Crossing {
 public:
  Crossing(const Candidate& candidate, const CostModel& costs, bool graded, std::uint64_t seed)
      : entry_(candidate.entry),
        options_(candidate.options),
        random_(seed),
        hall_(hall_of_pillars(random_, graded)) {
    options_.costs = costs;
    options_.provisional = false;
    Plan plan;
    entry_->factory(hall_, options_)->plan({kHallStart, kHallGoal}, plan);
    solvable_ = plan.found();
    budget_.expansions = 4 + plan.expansions() / 16;
  }

  // An incomplete planner may give up on the still hall, and then has nothing to live up to.
  [[nodiscard]] bool solvable() const { return solvable_; }

  [[nodiscard]] std::string sealed_change_fault() const {
    const std::int64_t still = calls_to_answer(false, kMostCalls);
    const std::int64_t most = still + still / 4 + 2;
    if (calls_to_answer(true, most) <= most) return {};
    return "a search of " + std::to_string(still) + " calls is still pending after " +
           std::to_string(most) + " when a cell in a sealed closet flips between them";
  }

  // Obstacles come and go all over the hall, so some keep landing on whatever route is found.
  std::string starvation_fault() {
    Grid grid = hall_;
    PlannerOptions options = options_;
    options.provisional = true;
    const auto planner = entry_->factory(grid, options);
    Reference reference(grid, options.costs);
    Request request{.start = kHallStart, .goal = kHallGoal, .budget = budget_};
    std::vector<Cell> obstacles(40, kInsideCloset);
    const std::int64_t most =
        4 * (calls_to_answer(false, kMostCalls) + std::int64_t{2} * kHallSide);
    Plan plan;
    for (std::int64_t call = 0; call < most; ++call) {
      Cell& obstacle = obstacles[call % std::ssize(obstacles)];
      grid.set(obstacle, hall_.at(obstacle));
      obstacle = draw_cell(random_, grid.bounds());
      if (obstacle != request.start && obstacle != request.goal) grid.set(obstacle, kLethal);
      reference.map_changed();
      planner->plan(request, plan);
      const Path& way = plan.found() ? plan.path() : plan.open_stretch();
      if (way.empty()) continue;
      if (way.start() != request.start || !reference.cost_along(way.corners(), {}).finite()) {
        return "with provisional answers, the way " + text_of(way.corners()) + " is not legal";
      }
      request.start = way.next();
      if (request.start == request.goal) return {};
    }
    return "with provisional answers, an agent among moving obstacles has not arrived after " +
           std::to_string(most) + " calls";
  }

  [[nodiscard]] std::string repair_fault() const {
    Grid grid = hall_;
    // Without a wall to go round, a first search may be too small to leave anything to build on.
    grid.fill({{kHallSide / 2, 0}, {kHallSide / 2, kHallGoal.y + 6}}, kLethal);
    const auto planner = entry_->factory(grid, options_);
    Request request{kHallStart, kHallGoal};
    Plan plan;
    Plan afresh;
    planner->plan(request, plan);
    std::int64_t repaired = 0;
    std::int64_t searched = 0;
    for (int round = 0; round < 6 && plan.found() && plan.path().length() > 30; ++round) {
      const std::vector<Cell> route = plan.path().cells();
      request.start = route[3];
      grid.set(route[7], kLethal);
      planner->plan(request, plan);
      entry_->factory(grid, options_)->plan(request, afresh);
      repaired += plan.expansions();
      searched += afresh.expansions();
    }
    if (repaired < searched) return {};
    return "it claims to be incremental, but with one cell blocked ahead its repairs expand " +
           std::to_string(repaired) + " nodes, and fresh searches " + std::to_string(searched);
  }

 private:
  // Over `most` if it is still pending then.
  [[nodiscard]] std::int64_t calls_to_answer(bool flips, std::int64_t most) const {
    Grid grid = hall_;
    const auto planner = entry_->factory(grid, options_);
    Plan plan;
    std::int64_t calls = 1;
    while (calls <= most &&
           planner->plan({kHallStart, kHallGoal, budget_}, plan) == Status::kPending) {
      if (flips) grid.set(kInsideCloset, calls % 2 == 1 ? kLethal : kFree);
      ++calls;
    }
    return calls;
  }

  const Registry::Entry* entry_;
  PlannerOptions options_;
  Random random_;
  Grid hall_;
  Budget budget_;
  bool solvable_ = false;
};

}  // namespace

std::string progress_fault(const Candidate& candidate, std::uint64_t seed) {
  struct Setting {
    const char* name;
    CostModel costs;
    bool graded;
  };
  const Traits& traits = candidate.traits;
  for (const Setting& setting : {Setting{"a plain map", {}, false},
                                 {"a graded map", {}, true},
                                 {"four moves", {.moves = Moves::kFour}, traits.graded},
                                 {"a heavy weight", {.weight = 200}, true},
                                 {"terrain", {.terrain = {{1, 2.5}}}, false},
                                 {"slopes", {.climb = 3}, false},
                                 {"turns", {.turn_penalty = 0.5}, traits.graded}}) {
    if (!claims(traits, setting.costs) || (setting.graded && !traits.graded)) continue;
    Crossing crossing(candidate, setting.costs, setting.graded, seed);
    if (!crossing.solvable()) continue;
    std::string fault = crossing.sealed_change_fault();
    if (fault.empty()) fault = crossing.starvation_fault();
    // On a plain map a fresh search may be so cheap that it is the best repair.
    const bool worth_repair = setting.graded || !traits.graded || !setting.costs.terrain.empty() ||
                              setting.costs.climb > 0;
    if (fault.empty() && traits.incremental && worth_repair) fault = crossing.repair_fault();
    if (!fault.empty()) return fault + " (" + setting.name + ", seed " + std::to_string(seed) + ")";
  }
  return {};
}

}  // namespace veer::conformance
