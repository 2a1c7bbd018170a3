#pragma once

// Exact search for graded maps. The first query for a goal grows a GoalTree. A later one is a
// forward A* with the tree as its heuristic, and stops at the first cell whose route in the tree
// is intact, so its work is in proportion to the detour and not to the journey.

#include <cstdint>
#include <span>

#include "planners/src/auto/goal_tree.hpp"

namespace veer {

class TreeSearch {
 public:
  // All three must outlive this. `forward` is scratch space.
  TreeSearch(const StepCosts& steps, Neighbourhoods& around, CellWorkspace& forward,
             std::size_t capacity);

  GoalTree& tree() { return tree_; }
  // As in GridPlanner.
  [[nodiscard]] bool survives(Cell cell) const {
    return tree_.growing() && !tree_.reached_near(cell);
  }
  void begin(const Request& request);
  Outcome resume(Search& search);

 private:
  enum class Stage : std::uint8_t { kGrowing, kSettling, kWiping, kDetouring, kWidening };

  struct Aim {
    TreeSearch* owner;

    [[nodiscard]] Cost estimate(Cell cell, std::size_t index) const {
      return owner->tree_.estimate(cell, index);
    }
    [[nodiscard]] bool is_goal(Cell cell, std::size_t index) const {
      owner->strayed_ += owner->tree_.covers(index) ? 0 : 1;
      return owner->tree_.leads_to_goal(cell, index);
    }
  };

  void plant(const Request& request);
  Outcome take_turn(Search& search);
  Outcome grow(Search& search);
  Outcome detour(Search& search);
  void end_turn(const Request& request);
  void restart_detour();

  const StepCosts* steps_;
  Neighbourhoods* around_;
  CellWorkspace* forward_;
  GoalTree tree_;
  Stage stage_ = Stage::kGrowing;
  // Detouring and widening take turns, each twice as long as the last.
  std::int64_t turn_ = 0;
  std::int64_t turn_left_ = 0;
  std::int64_t strayed_ = 0;  // Expansions in this turn where the tree had little to say.
  std::int64_t tree_work_ = 0;
  std::int64_t detour_work_ = 0;
};

}  // namespace veer
