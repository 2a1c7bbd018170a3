#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/tiles/goal_tree.hpp"
#include "pose/lattice/lattice.hpp"

namespace veer::lattice {

// A bound from below on the cost from a cell to a round goal, from the grid's own tile search. That
// grows only as far as it is asked to, and is kept while the map changes.
class GridEstimate {
 public:
  struct Estimate {
    Cost least;
    bool is_sharp;  // Growing the tree would not raise it.
  };

  // `steps` must outlive it.
  GridEstimate(const StepCosts& steps, std::size_t capacity);

  // After the grid was replaced. It then has no goal.
  void reset();
  void aim(Cell start, Point goal, double radius);
  // For the same goal, with no regard for the old costs.
  void replant(Cell start);
  [[nodiscard]] bool is_aimed() const { return tree_.grown(); }

  void apply(std::span<const Change> changes);
  // Whether costs may have fallen. Until settle() has returned true, estimates may be too high.
  [[nodiscard]] bool has_fallen() const { return tree_.unsettled(); }
  bool settle(Search& search);
  // Whether costs have risen since it was planted, so that estimates may be much too low.
  [[nodiscard]] bool is_stale() const { return is_stale_; }
  [[nodiscard]] std::int64_t work() const { return work_; }

  // `cell` must be inside the grid.
  Estimate at(Cell cell);
  // Grows the tree until at(cell) is sharp. False if it was paused, or ran out of capacity.
  bool sharpen(Cell cell, Search& search);

 private:
  static constexpr int kCacheSide = 16;
  struct SolvedTile {
    Cell tile;
    std::uint64_t epoch = 0;
    Cost frontier;
    std::array<double, kTileCells> labels;
  };

  [[nodiscard]] Estimate read(const SolvedTile& solved, Cell cell) const;

  TileGround ground_;
  GoalTree tree_;
  std::vector<Cell> goal_cells_;
  RouteEnds start_;
  RouteEnds goals_;
  std::vector<SolvedTile> cache_;
  std::uint64_t epoch_ = 1;
  std::int64_t work_ = 0;
  bool is_stale_ = false;
};

}  // namespace veer::lattice
