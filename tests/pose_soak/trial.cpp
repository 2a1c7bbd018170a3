#include "tests/pose_soak/trial.hpp"

#include <queue>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "pose/pose_search.hpp"
#include "tests/pose_soak/inspector.hpp"

namespace veer::testing {
namespace {

constexpr double kPi = std::numbers::pi;

Footprint any_footprint(Random& random, double cell) {
  const double side = random.uniform(0.3, 2.2) * cell;
  const double nose = random.uniform(0.5, 4.5) * cell;
  const double tail = random.uniform(0.3, 2.5) * cell;
  switch (random.below(4)) {
    case 0: return Footprint::disc(side);
    case 1: return Footprint::rectangle(2 * nose, 2 * side);
    case 2:
      return Footprint::polygon({{nose, side / 3}, {-tail, side}, {-tail, -side}, {nose, -side}});
    default:  // A fork.
      return Footprint::polygon({{nose, side},
                                 {-tail, side},
                                 {-tail, -side},
                                 {nose, -side},
                                 {nose, -0.8 * side},
                                 {nose / 4, 0},
                                 {nose, 0.8 * side}});
  }
}

PoseOptions any_body(Random& random, double cell) {
  return {.footprint = any_footprint(random, cell),
          .limits = {.reverse_speed = random.chance(0.7) ? 0.2 : 0,
                     .base = static_cast<Base>(random.below(3)),
                     .turning_radius = random.uniform(0.5, 6) * cell},
          .margin = random.chance(0.5) ? 0 : random.uniform(0, 0.8) * cell,
          .cushion = random.chance(0.6) ? 0 : random.uniform(0, 2) * cell,
          .costs = {.weight = random.uniform(0, 5),
                    .unknown = random.chance(0.5) ? UnknownCells::kOpen : UnknownCells::kBlocked},
          .reverse_weight = random.uniform(1, 3),
          .gear_change = random.uniform(0, 8) * cell,
          .capacity = std::size_t{1} << 18};
}

// Dijkstra's algorithm over every state, on a lattice that has followed no change.
double least_cost(const Grid& grid, const PoseOptions& options, PoseRequest request) {
  PoseSearch fresh(grid, options);
  PosePlan plan;
  request.budget = {.expansions = 1};
  fresh.plan(request, plan);
  if (plan.reason() == Reason::kStartBlocked || plan.reason() == Reason::kGoalBlocked)
    return HUGE_VAL;
  using Item = std::pair<Cost, lattice::State>;
  const auto later = [](const Item& a, const Item& b) { return b.first < a.first; };
  std::priority_queue<Item, std::vector<Item>, decltype(later)> open;
  std::vector<Cost> costs(grid.cells().size() * 2 * lattice::kHeadingCount, Cost::infinite());
  const auto cost_at = [&](lattice::State state) -> Cost& {
    return costs[(grid.index_of(state.cell) * lattice::kHeadingCount + state.heading) * 2 +
                 (state.reversing ? 1 : 0)];
  };
  const auto offer = [&](lattice::State state, Cost cost) {
    if (cost.finite() && cost < cost_at(state)) open.emplace(cost_at(state) = cost, state);
  };
  const lattice::Ends& ends = fresh.ends();
  for (const lattice::Ends::Entry& entry : ends.entries())
    offer(entry.state, ends.enter(entry).cost);
  Cost best = ends.direct().cost;
  while (!open.empty() && open.top().first < best) {
    const auto [cost, state] = open.top();
    open.pop();
    if (cost != cost_at(state)) continue;
    best = std::min(best, cost + ends.exit(state, best.finite() ? best - cost : best).cost);
    for (const lattice::Move& move : fresh.lattice().moves_from(state)) {
      offer(move.end_from(state), cost + fresh.lattice().cost_of(state, move));
    }
  }
  return best.cells() * grid.frame().resolution();
}

class PoseTrial {
 public:
  PoseTrial(std::uint64_t seed, PoseTally& tally)
      : random_(seed),
        tally_(&tally),
        is_small_(seed % 4 == 0),
        grid_(any_grid()),
        options_(any_body(random_, grid_.frame().resolution())),
        planner_(grid_, options_) {}

  std::string run() {
    request_.start = any_pose();
    choose_goal();
    for (int query = 0; query < 4; ++query) {
      if (const std::string fault = ask(); !fault.empty()) {
        return "query " + std::to_string(query) + ": " + fault;
      }
      const std::span<const Pose> poses = plan_.trajectory().poses();
      const auto on_the_way = [&] {
        return poses.empty() ? any_pose() : poses[random_.below(static_cast<int>(poses.size()))];
      };
      edit(grid_, grid_.frame().cell_at(on_the_way().position()), 2);
      if (random_.chance(0.5)) edit(grid_, any_cell(grid_), 5);
      if (random_.chance(0.5) || poses.empty()) request_.start = on_the_way();
      if (random_.chance(poses.empty() ? 0.7 : 0.1)) choose_goal();
    }
    return {};
  }

 private:
  Cell any_cell(const Grid& grid) {
    return {random_.below(grid.width()), random_.below(grid.height())};
  }

  void edit(Grid& grid, Cell at, int most) {
    constexpr std::array<CellCost, 8> kCosts{kLethal, kLethal, kLethal,  kFree,
                                             kFree,   90,      kUnknown, kInscribed};
    grid.fill({at, at + Offset{random_.below(most + 1), random_.below(most + 1)}},
              kCosts[random_.below(8)]);
  }

  Grid any_grid() {
    const double cell = std::array{0.05, 0.1, 1.0}[random_.below(3)];
    const auto side = [&] {
      return is_small_ ? random_.between(16, 30) : random_.between(30, 110);
    };
    Grid grid{side(),
              side(),
              {.resolution = cell,
               .origin = {random_.uniform(-9, 9), 3,
                          random_.chance(0.5) ? 0 : random_.uniform(-kPi, kPi)},
               .journal_capacity = random_.chance(0.1) ? 16U : 0U}};
    for (int boxes = random_.below(grid.width() * grid.height() / 90 + 1); boxes > 0; --boxes) {
      edit(grid, any_cell(grid), random_.chance(0.2) ? 10 : 2);
    }
    return grid;
  }

  // Most are drawn again until there is room around them.
  Pose any_pose() {
    Cell cell = any_cell(grid_);
    for (int tries = 0; tries < 10; ++tries) {
      bool is_free = true;
      for_each_cell(Box::around(cell, 3),
                    [&](Cell near) { is_free = is_free && grid_.at(near) < kInscribed; });
      if (is_free || random_.chance(0.1)) break;
      cell = any_cell(grid_);
    }
    const Point at = grid_.frame().centre_of(cell);
    if (random_.chance(0.2))
      return {at.x, at.y, grid_.frame().origin().yaw + random_.below(4) * kPi / 2};
    const double off = 0.35 * grid_.frame().resolution();
    return {at.x + random_.uniform(-off, off), at.y + random_.uniform(-off, off),
            random_.uniform(-kPi, kPi)};
  }

  void choose_goal() {
    request_.goal = any_pose();
    request_.tolerance =
        random_.chance(0.4) ? 0 : random_.uniform(0, 4) * grid_.frame().resolution();
    request_.heading_tolerance = std::array{0.0, 0.1, 0.4, kPi}[random_.below(4)];
  }

  // On a small map it asks until the answer is final, and now and then edits the map meanwhile.
  std::string ask() {
    std::vector<std::pair<double, double>> answers;  // Costs and bounds, on the present map.
    request_.budget = {};
    if (random_.chance(0.4)) request_.budget.expansions = random_.between(50, 20'000);
    for (int edits = 0;;) {
      planner_.plan(request_, plan_);
      if (plan_.found() && (answers.empty() || answers.back().first != plan_.cost())) {
        ++tally_->trajectories;
        std::string fault = fault_in(plan_.trajectory(), grid_, options_, request_);
        if (!fault.empty()) return fault;
        if (!answers.empty() && answers.back().first < plan_.cost()) return "the cost rose";
      }
      if (plan_.found()) answers.emplace_back(plan_.cost(), plan_.bound());
      if (plan_.status() != Status::kPending && !(is_small_ && plan_.improvable())) break;
      if (edits < 3 && random_.chance(0.05)) {
        edit(grid_, any_cell(grid_), 2);
        answers.clear();
        ++edits;
      }
    }
    return is_small_ ? compare(answers) : std::string();
  }

  std::string compare(const std::vector<std::pair<double, double>>& answers) {
    const double least = least_cost(grid_, options_, request_);
    ++(plan_.found() ? tally_->least_costs : tally_->no_paths);
    if (plan_.cost() != least ||
        plan_.status() != (answers.empty() ? Status::kNoPath : Status::kFound)) {
      return std::string(name_of(plan_.status())) + " at a cost of " +
             std::to_string(plan_.cost()) + ", and the least is " + std::to_string(least);
    }
    for (const auto& [cost, bound] : answers) {
      if (cost > bound * least * (1 + 1e-9)) return "an answer was outside its bound";
    }
    return answers.empty() || answers.back().second == 1 ? "" : "the last bound is not 1";
  }

  Random random_;
  PoseTally* tally_;
  bool is_small_;
  Grid grid_;
  PoseOptions options_;
  PosePlanner planner_;
  PoseRequest request_{};
  PosePlan plan_;
};

}  // namespace

std::string run_pose_trial(std::uint64_t seed, PoseTally& tally) {
  return PoseTrial(seed, tally).run();
}

}  // namespace veer::testing
