#pragma once

#include <veer/core/cell.hpp>

namespace veer {

// A grid's cells in square tiles, numbered row by row. Those at the far edges may be smaller.
class Tiling {
 public:
  Tiling() = default;
  Tiling(Box bounds, int side) : bounds_(bounds), side_(side), columns_(bounds.max.x / side + 1) {}

  [[nodiscard]] int count() const { return columns_ * (bounds_.max.y / side_ + 1); }
  // `cell` must be inside the grid.
  [[nodiscard]] int tile_of(Cell cell) const { return cell.y / side_ * columns_ + cell.x / side_; }
  [[nodiscard]] Box box_of(int tile) const {
    const Cell first{tile % columns_ * side_, tile / columns_ * side_};
    return Box{first, first + Offset{side_ - 1, side_ - 1}}.clipped(bounds_);
  }

  // Calls `visit(int)` for each tile that `box`, which must overlap the grid, reaches into.
  template <class Visit>
  void for_each_tile(Box box, Visit&& visit) const {
    box = box.clipped(bounds_);
    for_each_cell({{box.min.x / side_, box.min.y / side_}, {box.max.x / side_, box.max.y / side_}},
                  [&](Cell place) { visit(place.y * columns_ + place.x); });
  }

 private:
  Box bounds_;
  int side_ = 1;
  int columns_ = 0;
};

}  // namespace veer
