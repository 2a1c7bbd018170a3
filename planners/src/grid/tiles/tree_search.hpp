#pragma once

// Exact search for graded or cluttered maps. The first query for a goal grows a GoalTree. A later
// one is a forward search with the tree as its heuristic, which is all but exact once past the
// change, so it expands the detour and then only the tiles along the route. Outside
// the tree the heuristic is poor, so work spent there buys a wider tree.

#include <cstdint>
#include <span>

#include "grid/tiles/goal_tree.hpp"

namespace veer {

class TreeSearch {
 public:
  // `steps` must outlive this.
  TreeSearch(const StepCosts& steps, std::size_t capacity);

  // If not, the cost model's steps are too dear for tiles.
  [[nodiscard]] bool usable() const { return forward_.field().usable(); }
  void touch();

  // As in GridPlanner.
  void reset();
  void apply(std::span<const Change> changes) { tree_.apply(changes); }
  [[nodiscard]] bool survives(Cell cell) const { return tree_.short_of(cell); }
  void begin(const Request& request);
  Outcome resume(Search& search);

 private:
  enum class Stage : std::uint8_t { kGrowing, kSettling, kDetouring };
  struct ByTree;

  void plant(const Request& request);
  bool widen(Search& search);
  Outcome detour(Search& search);
  void start_detour(const Request& request);
  [[nodiscard]] bool tree_outdated() const;

  GoalTree tree_;
  TileSearch forward_;
  Stage stage_ = Stage::kGrowing;
  // Work owed to widening the tree, for tiles that the detour expanded outside it.
  std::int64_t widening_owed_ = 0;
  std::int64_t tree_work_ = 0;
  std::int64_t detour_work_ = 0;
};

}  // namespace veer
