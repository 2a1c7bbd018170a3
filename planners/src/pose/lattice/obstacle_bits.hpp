#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <veer/core/cell.hpp>

namespace veer::lattice {

// Up to 64 cells of one row, the first in the lowest bit.
struct MaskRow {
  Offset first;
  std::uint64_t cells;
};

// A bit for each obstacle, with a border so that a mask may hang over the grid's edge.
class ObstacleBits {
 public:
  // Every bit becomes `outside`.
  void reset(Box bounds, int border, bool outside) {
    border_ = border;
    stride_ = static_cast<std::size_t>(bounds.width() + 2 * border) / 64 + 2;
    words_.assign(stride_ * static_cast<std::size_t>(bounds.height() + 2 * border),
                  outside ? ~std::uint64_t{0} : 0);
  }
  void set(Cell cell, bool is_obstacle) {
    const int bit = (cell.x + border_) % 64;
    std::uint64_t& word = words_[index_of(cell)];
    word = (word & ~(std::uint64_t{1} << bit)) | std::uint64_t{is_obstacle} << bit;
  }

  [[nodiscard]] bool test(Cell cell) const { return (from(cell) & 1) != 0; }
  [[nodiscard]] bool any_under(std::span<const MaskRow> mask, Cell origin) const {
    return std::ranges::any_of(
        mask, [&](const MaskRow& row) { return (from(origin + row.first) & row.cells) != 0; });
  }
  // Those that have a side with no obstacle, since the others cannot be the nearest from outside.
  template <class Visit>
  void for_each_face_in(Box box, Visit&& visit) const {
    for (int y = box.min.y; y <= box.max.y; ++y) {
      for (int x = box.min.x; x <= box.max.x; x += 64) {
        std::uint64_t cells = from({x, y}) & ~std::uint64_t{0} >> std::max(0, x + 63 - box.max.x);
        if (cells == 0) continue;
        cells &= ~(from({x - 1, y}) & from({x + 1, y}) & from({x, y - 1}) & from({x, y + 1}));
        for (; cells != 0; cells &= cells - 1) visit(Cell{x + std::countr_zero(cells), y});
      }
    }
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y + border_) * stride_ +
           static_cast<std::size_t>(cell.x + border_) / 64;
  }
  [[nodiscard]] std::uint64_t from(Cell first) const {
    const std::uint64_t* const word = &words_[index_of(first)];
    const unsigned bit = static_cast<unsigned>(first.x + border_) % 64;
    return word[0] >> bit | word[1] << 1 << (63 - bit);
  }

  std::vector<std::uint64_t> words_;
  std::size_t stride_ = 0;
  int border_ = 0;
};

}  // namespace veer::lattice
