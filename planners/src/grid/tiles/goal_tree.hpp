#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "grid/tiles/tile_search.hpp"

namespace veer {

// A backward search from the goal that is kept, to guide later searches for that goal.
//
// Rises are never repaired, because the old costs still bound the new ones from below. So do the
// queue's keys, for the cells that it has not reached. Falls are passed on by expanding their tiles
// again.
class GoalTree {
 public:
  // `steps` must outlive this.
  GoalTree(const StepCosts& steps, std::size_t capacity);

  TileField& field() { return tiles_.field(); }
  void reset();
  void apply(std::span<const Change> changes);

  // Starts over. grow() then searches until it has a cheapest route from `start`.
  void plant(Cell start, Cell goal);
  Outcome grow(Search& search);
  [[nodiscard]] bool grown_for(Cell goal) const { return stage_ == Stage::kGrown && goal == goal_; }
  // Whether it is still growing, and has yet to come to `cell`.
  [[nodiscard]] bool short_of(Cell cell) const;

  // The rest need a grown tree. The first two may end it, by outgrowing a capacity.

  // Passes on the falls. estimate() is right only once this has returned true.
  bool settle(Search& search);
  // Searches on for as long as `search` allows, which sharpens estimates at the tree's edge.
  // Returns whether it has nowhere left to go.
  bool widen(Search& search);

  // Never above the cost from `cell` to the goal.
  [[nodiscard]] Cost estimate(Cell cell) const {
    const Cost unreached = frontier_ - steps_->lower_bound(cell - anchor_);
    return std::max(std::min(tiles_.field().cost(cell), unreached),
                    steps_->lower_bound(goal_ - cell));
  }
  [[nodiscard]] bool covers(Cell tile) const { return tiles_.field().reached(tile); }

 private:
  enum class Stage : std::uint8_t { kNone, kGrowing, kGrown };

  Progress run(Search& search);

  const StepCosts* steps_;
  TileSearch tiles_;
  Stage stage_ = Stage::kNone;
  Cell anchor_;  // The start that it was planted for, at which its keys aim.
  Cell goal_;
  Cost frontier_;  // Every key under this has been expanded, falls aside.
  bool unsettled_ = false;
};

}  // namespace veer
