#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include <veer/core/cost.hpp>

#include "core/cell_array.hpp"
#include "planners/search/packed_cell.hpp"

namespace veer {

// The cheapest cost at which some cells were reached, in a table that never grows (the
// transposition table of Reinefeld and Marsland, 1994). It is a window that wraps around the map,
// so only cells far apart displace each other.
class VisitCache {
 public:
  // Takes at most `bytes`, but always one entry and never more than 4 MB.
  void fit(Box bounds, std::size_t bytes) {
    columns_ = std::min(kLongestSide, std::bit_ceil(static_cast<std::size_t>(bounds.width())));
    rows_ = std::min(kLongestSide, std::bit_ceil(static_cast<std::size_t>(bounds.height())));
    while (columns_ * rows_ > std::max<std::size_t>(bytes / sizeof(Entry), 1)) {
      (columns_ > rows_ ? columns_ : rows_) /= 2;
    }
    entries_.resize(columns_ * rows_);
  }

  void forget() {
    if (pass_ > std::numeric_limits<Pass>::max() / 2) {
      std::ranges::fill(entries_.all(), Entry{});
      pass_ = 0;
    }
    first_pass_ = pass_ + 1;
  }
  void begin_pass() { ++pass_; }

  // True if `cell` is known to be reachable for less, or this pass reached it for as little.
  [[nodiscard]] bool rules_out(Cell cell, Cost cost) const {
    const Entry& entry = entries_[slot_of(cell)];
    return entry.pass >= first_pass_ && entry.cell == PackedCell(cell) &&
           (entry.cost < cost || (entry.cost == cost && entry.pass == pass_));
  }
  // True if `cell` has been reached for less since it was noted at `cost`.
  [[nodiscard]] bool bettered(Cell cell, Cost cost) const {
    const Entry& entry = entries_[slot_of(cell)];
    return entry.cell == PackedCell(cell) && entry.cost < cost;
  }
  void note(Cell cell, Cost cost) { entries_[slot_of(cell)] = {cost, PackedCell(cell), pass_}; }

 private:
  using Pass = std::uint32_t;
  static constexpr std::size_t kLongestSide = 512;

  struct Entry {
    Cost cost;
    PackedCell cell;
    Pass pass = 0;
  };

  [[nodiscard]] std::size_t slot_of(Cell cell) const {
    return (cell.y & (rows_ - 1)) * columns_ + (cell.x & (columns_ - 1));
  }

  CellArray<Entry> entries_;
  std::size_t columns_ = 1;
  std::size_t rows_ = 1;
  Pass pass_ = 0;
  Pass first_pass_ = 1;  // Of this query.
};

}  // namespace veer
