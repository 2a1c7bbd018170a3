#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "grid/tiles/tile_search.hpp"

namespace veer {

// A backward search from the goals that is kept, to guide later searches for them.
//
// Rises are never repaired, because the old costs still bound the new ones from below. So do the
// queue's keys, for the cells that it has not reached. Falls are passed on by expanding their tiles
// again.
class GoalTree {
 public:
  // `ground` must outlive this.
  GoalTree(TileGround& ground, std::size_t capacity);

  TileField& field() { return tiles_.field(); }
  [[nodiscard]] const TileField& field() const { return tiles_.field(); }
  void reset();
  void apply(std::span<const Change> changes);

  // Starts over. grow() then searches until it has a cheapest route from `start`.
  void plant(const RouteEnds& start, const RouteEnds& goals);
  Outcome grow(Search& search);
  // Starts over with a tree that counts as grown, and only grows by widen().
  void sow(const RouteEnds& start, const RouteEnds& goals);
  [[nodiscard]] bool grown() const { return stage_ == Stage::kGrown; }

  // The rest need a grown tree. The first two may end it, by outgrowing a capacity.

  // Passes on the falls. guide() is right only once this has returned true.
  bool settle(Search& search);
  [[nodiscard]] bool unsettled() const { return unsettled_; }
  // Searches on for as long as `search` allows, which sharpens estimates at the tree's edge.
  // Returns whether it has nowhere left to go.
  bool widen(Search& search);

  [[nodiscard]] TileGuide guide() const { return {&tiles_.field(), anchor_, frontier_}; }

 private:
  enum class Stage : std::uint8_t { kNone, kGrowing, kGrown };

  Progress run(Search& search);

  TileSearch tiles_;
  Stage stage_ = Stage::kNone;
  Cell anchor_;    // The start that it was planted for, at which its keys aim.
  Cost frontier_;  // Every key under this has been expanded, falls aside.
  bool unsettled_ = false;
};

}  // namespace veer
