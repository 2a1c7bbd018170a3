#include "fields/distance/distance_field.hpp"

#include <algorithm>

namespace veer {

DistanceField::DistanceField(const Grid& grid, int reach, Obstacles obstacles)
    : grid_(&grid), sweep_(reach, obstacles) {
  sweep_.reserve(grid, grid.height());
  squares_.resize(grid.cells().size());
  squares_.touch();
}

void DistanceField::compute(Box box) {
  begin(box);
  while (!done()) step();
}

void DistanceField::begin(Box box) {
  squares_.resize(grid_->cells().size());
  sweep_.begin(*grid_, box);
}

void DistanceField::step() {
  if (const auto row = sweep_.step()) {
    std::ranges::copy(row->squares, &squares_[grid_->index_of(row->first)]);
  }
}

}  // namespace veer
