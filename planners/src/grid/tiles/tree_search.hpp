#pragma once

// Exact search under any cost model. The first query for some goals grows a GoalTree. A later one
// is a forward search with the tree as its heuristic, which is all but exact once past the change,
// so it expands the detour and stops where that rejoins the last route. Outside the tree the
// heuristic is poor, so work spent there buys a wider tree. A repair that has cost as much as a new
// tree would is dropped for one.

#include <cstdint>
#include <span>

#include "grid/tiles/goal_tree.hpp"
#include "grid/tiles/repair_allowance.hpp"

namespace veer {

class TreeSearch {
 public:
  // `steps` and `last_route` must outlive this.
  TreeSearch(const StepCosts& steps, const Path& last_route, std::size_t capacity);

  void touch();

  // As in GridPlanner.
  void reset();
  void apply(std::span<const Change> changes) {
    tree_.apply(changes);
    joins_outdated_ = true;
  }
  [[nodiscard]] bool survives(const Change& change) const;
  void begin(const Request& request);
  Outcome resume(Search& search);

 private:
  enum class Stage : std::uint8_t { kGrowing, kSettling, kDetouring };

  void plant();
  Outcome repair(Search& search);
  bool widen(Search& search);
  Outcome detour(Search& search);

  TileGround ground_;
  GoalTree tree_;
  TileSearch forward_;
  RepairAllowance allowance_;
  const Path* last_route_;
  RouteJoins joins_;
  bool joins_outdated_ = false;
  RouteEnds start_;
  RouteEnds goals_;
  Stage stage_ = Stage::kGrowing;
  // Work owed to widening the tree, for tiles that the detour expanded outside it.
  std::int64_t widening_owed_ = 0;
  std::int64_t repair_work_ = 0;  // For this query.
  std::int64_t tree_work_ = 0;    // These two since the tree was planted.
  std::int64_t detour_work_ = 0;
};

}  // namespace veer
