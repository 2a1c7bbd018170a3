#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <veer/core/cell.hpp>

namespace veer::lattice {

// Where a search has looked, in blocks, so that a change elsewhere need not restart it.
class WatchedArea {
 public:
  void reset(Box bounds, int reach) {
    side_ = reach;
    across_ = bounds.max.x / side_ + 3;
    stamps_.assign(static_cast<std::size_t>(across_) * (bounds.max.y / side_ + 3), 0);
    stamp_ = 1;
  }
  void clear() { ++stamp_; }
  void watch(Cell cell) { stamps_[index_of(cell)] = stamp_; }

  // True within the reach of a watched cell, and false beyond twice that.
  [[nodiscard]] bool is_watched(Cell cell) const {
    const std::uint64_t* const middle = &stamps_[index_of(cell)];
    return std::ranges::any_of(std::initializer_list<int>{-across_, 0, across_}, [&](int row) {
      return std::max({middle[row - 1], middle[row], middle[row + 1]}) == stamp_;
    });
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y / side_ + 1) * across_ + cell.x / side_ + 1;
  }

  int side_ = 1;
  int across_ = 0;
  std::vector<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 1;
};

}  // namespace veer::lattice
