#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/planners/registry.hpp>

namespace veer::testing {

enum class Flaw : std::uint8_t {
  kNone,
  kIgnoresRises,
  kIgnoresFalls,
  kIgnoresOverflow,
  kIgnoresEditsWhilePending,
  kKeepsTheOldGoal,
  kSpoilsItsCacheLate,
  kClipsCorners,
  kLeapsAtColumn64,
  kIgnoresTerrain,
  kIgnoresAltitude,
  kIgnoresTurns,
  kIgnoresOtherGoals,
  kIgnoresTheBudget,
  kRestartsEachSlice,
  kMisstatesTheCost,
  kStopsShort,
  kGivesUpThoughComplete,
  kCallsFullWalledOff,
  kThrows,
  kOnlyClaimsToRepair
};

// A resumable backward Dijkstra search that keeps its tree while nothing changes, with one flaw.
class FlawedPlanner final : public Planner {
 public:
  FlawedPlanner(const Grid& grid, const PlannerOptions& options, Flaw flaw)
      : Planner(grid, options,
                {.exact = true,
                 .complete = true,
                 .incremental = flaw == Flaw::kOnlyClaimsToRepair,
                 .turns = flaw == Flaw::kIgnoresTurns,
                 .several_goals = flaw == Flaw::kIgnoresOtherGoals}),
        flaw_(flaw),
        capacity_(options.capacity),
        believed_(grid, believed_costs(options.costs, flaw)),
        cursor_(grid) {}

  static Registry registry(Flaw flaw) {
    Registry registry;
    registry.add("flawed", "", [flaw](const Grid& grid, const PlannerOptions& options) {
      return std::make_unique<FlawedPlanner>(grid, options, flaw);
    });
    return registry;
  }

 private:
  struct Node {
    Cost to_goal = Cost::infinite();
    Cell next;
  };

  static CostModel believed_costs(CostModel costs, Flaw flaw) {
    if (flaw == Flaw::kIgnoresTerrain) costs.terrain.clear();
    if (flaw == Flaw::kIgnoresAltitude) costs.climb = 0;
    return costs;
  }

  Outcome answer(Search& search) override {
    const Request& request = search.request();
    if (must_restart(request.goal)) restart(request.goal);
    paused_ = false;
    while (!queue_.empty() && queue_.begin()->first < node(request.start).to_goal) {
      paused_ = flaw_ != Flaw::kIgnoresTheBudget && !search.may_work();
      if (paused_) return Outcome::paused();
      if (capacity_ != 0 && queue_.size() > capacity_) {
        return flaw_ == Flaw::kCallsFullWalledOff ? Outcome::walled_off()
                                                  : Outcome::gave_up(Reason::kCapacity);
      }
      expand(search);
    }
    if (node(request.start).to_goal.finite()) return read_route(search);
    if (flaw_ == Flaw::kThrows) throw std::out_of_range("no route");
    return flaw_ == Flaw::kGivesUpThoughComplete ? Outcome::gave_up(Reason::kExhausted)
                                                 : Outcome::walled_off();
  }

  bool must_restart(Cell goal) {
    bool changed = false;
    cursor_.drain(
        [&](Change change) {
          if (flaw_ == Flaw::kOnlyClaimsToRepair && paused_ && !has_reached_near(change.cell))
            return;
          const bool rose = change.after > change.before;
          changed |= flaw_ != (rose ? Flaw::kIgnoresRises : Flaw::kIgnoresFalls);
        },
        [&] { changed = flaw_ != Flaw::kIgnoresOverflow; });
    queries_on_this_map_ = changed ? 0 : queries_on_this_map_ + (goal != goal_ ? 1 : 0);
    if (paused_ && flaw_ == Flaw::kIgnoresEditsWhilePending) changed = false;
    if (paused_ && flaw_ == Flaw::kRestartsEachSlice) changed = true;
    const bool keeps_goal = flaw_ == Flaw::kKeepsTheOldGoal ||
                            (flaw_ == Flaw::kSpoilsItsCacheLate && queries_on_this_map_ > 80);
    return changed || searched_ != grid().bounds() || (goal != goal_ && !keeps_goal);
  }

  bool has_reached_near(Cell cell) {
    bool reached = false;
    for_each_cell(Box::around(cell, 1).clipped(searched_),
                  [&](Cell near) { reached |= node(near).to_goal.finite(); });
    return reached;
  }

  void restart(Cell goal) {
    goal_ = goal;
    searched_ = grid().bounds();
    nodes_.assign(grid().cells().size(), {});
    node(goal) = {Cost{}, goal};
    queue_ = {{Cost{}, goal}};
  }

  void expand(Search& search) {
    const auto [cost, cell] = *queue_.begin();
    queue_.erase(queue_.begin());
    if (cost > node(cell).to_goal) return;
    search.count_expansion(cell);
    for (const Offset move : steps().moves()) {
      const Cell from = cell - move;
      const Cost total = cost + step(from, cell);
      if (!total.finite() || total >= node(from).to_goal) continue;
      node(from) = {total, cell};
      queue_.emplace(total, from);
    }
  }

  [[nodiscard]] Cost step(Cell from, Cell to) const {
    const Cost cost = believed_.step(from, to);
    if (cost.finite() || !grid().contains(from)) return cost;
    if (flaw_ == Flaw::kClipsCorners && believed_.open(from)) return kDiagonalStep;
    if (flaw_ == Flaw::kLeapsAtColumn64 && (from.x == 64 || to.x == 64)) return kDiagonalStep;
    return cost;
  }

  Outcome read_route(Search& search) {
    Cell cell = search.request().start;
    for (; cell != goal_; cell = node(cell).next) search.path().extend_to(cell);
    if (flaw_ != Flaw::kStopsShort) search.path().extend_to(cell);
    // Most flaws report their route's true cost, so that only the reference can expose them.
    const Cost cost = steps().along(search.path(), search.request().heading);
    return Outcome::found(flaw_ == Flaw::kMisstatesTheCost ? cost + Cost(1) : cost);
  }

  Node& node(Cell cell) { return nodes_[grid().index_of(cell)]; }

  Flaw flaw_;
  std::size_t capacity_;
  StepCosts believed_;
  ChangeCursor cursor_;
  Box searched_;
  Cell goal_;
  bool paused_ = false;
  int queries_on_this_map_ = 0;
  std::vector<Node> nodes_;
  std::multimap<Cost, Cell> queue_;
};

}  // namespace veer::testing
