#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include <veer/core/cell.hpp>

namespace veer {

// Gathers changed cells into a few tight boxes, for a field that each change affects out to
// `reach` cells. Each tile keeps the bounds of its own changes, and neighbours are joined where
// one pass over both is less work than two. Allocates only when it is made.
class DirtyBoxes {
 public:
  DirtyBoxes() = default;
  DirtyBoxes(Box bounds, int reach)
      : reach_(reach),
        shift_(std::countr_zero(std::bit_ceil(static_cast<unsigned>(std::max(16, reach))))),
        // A spare column and row give every tile its neighbours.
        columns_((bounds.max.x >> shift_) + 2),
        tiles_(static_cast<std::size_t>(columns_) * ((bounds.max.y >> shift_) + 2)) {
    dirty_.reserve(tiles_.size());
  }

  void add(Cell cell) {
    const int tile = (cell.y >> shift_) * columns_ + (cell.x >> shift_);
    if (tiles_[tile].empty()) dirty_.push_back(tile);
    tiles_[tile] = tiles_[tile].including(cell);
  }

  // Calls `visit(Box)` for boxes that cover every cell within reach of a change, and forgets them.
  template <class Visit>
  void drain(Visit&& visit) {
    std::ranges::sort(dirty_);
    for (const int tile : dirty_) {
      if (!hand_to_later_neighbour(tile)) visit(tiles_[tile].padded(reach_));
      tiles_[tile] = {};
    }
    dirty_.clear();
  }

 private:
  [[nodiscard]] std::int64_t work_for(Box box) const {
    return std::int64_t{box.width() + 2 * reach_} * (box.height() + 2 * reach_);
  }

  bool hand_to_later_neighbour(int tile) {
    const Box box = tiles_[tile];
    for (const int ahead : {1, columns_ - 1, columns_, columns_ + 1}) {
      Box& other = tiles_[tile + ahead];
      if (other.empty()) continue;
      const Box both = other.including(box.min).including(box.max);
      if (work_for(both) > work_for(box) + work_for(other)) continue;
      other = both;
      return true;
    }
    return false;
  }

  int reach_ = 0;
  int shift_ = 0;
  int columns_ = 0;
  std::vector<Box> tiles_;
  std::vector<int> dirty_;
};

}  // namespace veer
