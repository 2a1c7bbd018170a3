#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <veer/core/cell.hpp>

#include "core/archive.hpp"

namespace veer::mapping {

// A bit for each cell of a grid, 64 to a word. A row has a spare bit after its last cell.
class BitPlane {
 public:
  using Word = std::uint64_t;

  explicit BitPlane(Box bounds)
      : stride_(static_cast<std::size_t>(bounds.width()) / 64 + 1),
        words_(stride_ * static_cast<std::size_t>(bounds.height())) {}

  [[nodiscard]] bool test(Cell cell) const { return (word(cell) & bit(cell)) != 0; }
  void set(Cell cell) { word(cell) |= bit(cell); }
  void reset(Cell cell) { word(cell) &= ~bit(cell); }
  void flip(Cell cell) { word(cell) ^= bit(cell); }
  void assign(Cell cell, bool value) { value ? set(cell) : reset(cell); }

  // The word that holds `cell`.
  [[nodiscard]] Word word(Cell cell) const { return words_[index_of(cell)]; }
  [[nodiscard]] Word& word(Cell cell) { return words_[index_of(cell)]; }

  // Calls `visit(Cell)` with the first cell of each word that holds a part of `box`.
  template <class Visit>
  static void for_each_word(Box box, Visit&& visit) {
    if (box.empty()) return;
    for (int y = box.min.y; y <= box.max.y; ++y) {
      for (int x = box.min.x & ~63; x <= box.max.x; x += 64) visit(Cell{x, y});
    }
  }
  // Calls `visit(Cell)` for each bit of `bits`, a word that starts at `first`.
  template <class Visit>
  static void for_each_bit(Word bits, Cell first, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(Cell{first.x + std::countr_zero(bits), first.y});
  }
  // `visit` may change the bit of the cell that it is given.
  template <class Visit>
  void for_each_set(Box box, Visit&& visit) const {
    for_each_word(box, [&](Cell first) {
      for_each_bit(word(first), first, [&](Cell cell) {
        if (cell.x >= box.min.x && cell.x <= box.max.x) visit(cell);
      });
    });
  }
  // Resets every word that holds a part of `box`.
  void wipe(Box box) {
    for_each_word(box, [&](Cell first) { word(first) = 0; });
  }

  // As runs of equal words, since most of a plane is all clear or all set.
  void archive(Archive& archive) {
    for (auto at = words_.begin(); at != words_.end();) {
      Run run{*at, 0};
      if (!archive.restoring()) {
        run.length =
            std::find_if(at, words_.end(), [&](Word word) { return word != run.word; }) - at;
      }
      archive(run);
      at = std::fill_n(at, std::clamp<std::int64_t>(run.length, 1, words_.end() - at), run.word);
    }
  }

 private:
  struct Run {
    Word word;
    std::int64_t length;
  };

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * stride_ + static_cast<std::size_t>(cell.x >> 6);
  }
  static Word bit(Cell cell) { return Word{1} << (cell.x & 63); }

  std::size_t stride_;
  std::vector<Word> words_;
};

}  // namespace veer::mapping
