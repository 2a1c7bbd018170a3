#pragma once

#include <cstddef>
#include <cstdint>

#include "grid/tiles/tile_field.hpp"

namespace veer {

// How many tiles a repair may expand before it is dropped for a fresh search: about as many as that
// search would. A fresh search must expand each tile whose key is under the cost of the route, and
// the old tree tells which those were. They are counted only as far as the repair has got.
class RepairAllowance {
 public:
  // `tree` must outlive this.
  explicit RepairAllowance(const TileField& tree) : tree_(&tree) {}

  void restart(Cell start);
  // What is left after `spent` tiles, or at least `wanted`.
  std::int64_t left_after(std::int64_t spent, std::int64_t wanted);

 private:
  [[nodiscard]] double key_at(Cell tile, Direction side, int lane) const;

  const TileField* tree_;
  Cell start_;
  double old_cost_ = 0;  // Of a route from the start, roughly.
  std::int64_t on_the_way_ = 0;
  std::size_t looked_at_ = 0;
  std::int64_t under_cost_ = 0;
};

}  // namespace veer
