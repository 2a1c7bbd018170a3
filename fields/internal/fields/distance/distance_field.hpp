#pragma once

#include <cmath>
#include <span>

#include "core/cell_array.hpp"
#include "fields/distance/distance_sweep.hpp"

namespace veer {

// Each cell's exact Euclidean distance to the nearest obstacle, in cells.
// After a cell changes, computing Box::around(cell, reach) again brings the field up to date.
// It allocates only when it is made and when the grid's size has changed.
class DistanceField {
 public:
  // Computes nothing yet. Distances over `reach` cells all have the square beyond().
  explicit DistanceField(const Grid& grid, int reach = kUnlimitedReach, Obstacles obstacles = {});

  void compute(Box box);

  // The same in slices: begin(), then step() until done(). A step is one pass over one row.
  void begin(Box box);
  [[nodiscard]] bool done() const { return sweep_.done(); }
  void step();

  [[nodiscard]] SquaredDistance beyond() const { return sweep_.beyond(); }
  // `cell` must be inside the grid.
  [[nodiscard]] SquaredDistance squared(Cell cell) const { return squares_[grid_->index_of(cell)]; }
  [[nodiscard]] double at(Cell cell) const { return std::sqrt(squared(cell)); }
  // Laid out like Grid::cells().
  [[nodiscard]] std::span<const SquaredDistance> squares() const {
    return {squares_.data(), squares_.size()};
  }

 private:
  const Grid* grid_;
  DistanceSweep sweep_;
  CellArray<SquaredDistance> squares_;
};

}  // namespace veer
