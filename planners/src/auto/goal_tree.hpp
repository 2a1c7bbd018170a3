#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <veer/core/step_costs.hpp>

#include "planners/src/search/cell_workspace.hpp"
#include "planners/src/search/flat_space.hpp"
#include "planners/src/search/neighbourhoods.hpp"

namespace veer {

// A backward A* search from the goal that is kept, to guide later searches for that goal.
//
// Rises are never repaired, because the old costs still bound the new ones from below. So do the
// queue's keys, for the cells that it has not reached. Falls are passed on by searching again from
// the cells around them. For flat cost models.
class GoalTree {
 public:
  // Both must outlive this.
  GoalTree(const StepCosts& steps, Neighbourhoods& around, std::size_t capacity);

  void reset();
  void apply(std::span<const Change> changes);
  void touch() { space_.labels.touch(); }

  // Starts over. grow() then searches until it has a cheapest route from `start`.
  void plant(Cell start, Cell goal);
  Progress grow(Search& search);
  [[nodiscard]] bool growing() const {
    return stage_ == Stage::kWiping || stage_ == Stage::kGrowing;
  }
  [[nodiscard]] bool grown_for(Cell goal) const { return stage_ == Stage::kGrown && goal == goal_; }
  [[nodiscard]] bool reached_near(Cell cell) const;

  // The rest need a grown tree.

  // Passes on the falls. estimate() is right only once this has returned true.
  bool settle(Search& search);
  // Searches on for as long as `search` allows, which sharpens estimates at the tree's edge.
  void widen(Search& search);

  // Never above the cost from `cell` to the goal.
  [[nodiscard]] Cost estimate(Cell cell, std::size_t index) const {
    Cost least = frontier_ - from_anchor(cell, index);
    if (space_.labels.reached(index)) least = std::min(least, space_.labels.cost(index));
    return std::max(least, steps_->lower_bound(goal_ - cell));
  }
  [[nodiscard]] bool covers(std::size_t index) const { return space_.labels.reached(index); }
  // Whether the tree's own route from `cell` is legal and costs just estimate().
  bool leads_to_goal(Cell cell, std::size_t index);
  // Adds that route to `path`, and returns its cost.
  Cost follow(Cell cell, Path& path) const;

 private:
  enum class Stage : std::uint8_t { kNone, kWiping, kGrowing, kGrown };

  struct Aim {
    const GoalTree* tree;
    bool stops;

    [[nodiscard]] Cost estimate(Cell cell, std::size_t index) const {
      return tree->from_anchor(cell, index);
    }
    [[nodiscard]] bool is_goal(Cell cell, std::size_t /*index*/) const {
      return cell == tree->anchor_ && stops;
    }
  };

  [[nodiscard]] Cost from_anchor(Cell cell, std::size_t /*index*/) const {
    return steps_->lower_bound(cell - anchor_);
  }
  Progress run(Search& search);
  void expand_again(Cell cell);

  const StepCosts* steps_;
  Neighbourhoods* around_;
  CellWorkspace space_;
  Stage stage_ = Stage::kNone;
  Cell anchor_;  // The start that it was planted for, at which its keys aim.
  Cell goal_;
  Cost frontier_;  // Every key under this has been expanded, falls aside.
  bool unsettled_ = false;
};

}  // namespace veer
