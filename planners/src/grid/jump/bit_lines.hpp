#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/cell_array.hpp"

namespace veer {

// Where a scan along a line stopped.
struct ScanStop {
  int distance;     // 0 if the first cell is blocked.
  bool jump_point;  // Else a blocked cell, or the edge of the map.
};

// The rows, or the columns, of a map as one bit a cell, set where it is blocked. A border of set
// bits surrounds them, so a scan needs no bounds check and covers 56 cells at a time.
class BitLines {
 public:
  // The bits are then undefined until each byte of each line has been stored.
  void resize(int lines, int length);

  // Writes the eight cells from 8 × `byte` on; any past the end must be set.
  void store(int line, int byte, std::uint8_t blocked) {
    bytes_[byte_at(line, 8 * byte)] = blocked;
    const int cells = std::min(8, length_ - 8 * byte);
    if ((blocked & ((1U << cells) - 1)) == 0) return;
    note_blocked(line, 8 * byte);
    note_blocked(line, 8 * byte + cells - 1);
  }
  void set(int line, int place, bool blocked) {
    std::uint8_t& byte = bytes_[byte_at(line, place)];
    const unsigned bit = 1U << (place & 7);
    byte = static_cast<std::uint8_t>(blocked ? byte | bit : byte & ~bit);
    if (blocked) note_blocked(line, place);
  }
  [[nodiscard]] bool blocked(int line, int place) const {
    return (bytes_[byte_at(line, place)] >> (place & 7) & 1U) != 0;
  }

  // Looks along `line` from `place`, towards kSign, for a blocked cell or, if kTurns, for a jump
  // point: a cell beside which a wall has just ended.
  template <int kSign, bool kTurns = true>
  [[nodiscard, gnu::always_inline]] ScanStop scan(int line, int place) const {
    const std::uint8_t* at = &bytes_[byte_at(line, place) - (kSign > 0 ? 0 : 7)];
    const int skipped = kSign > 0 ? place & 7 : 7 - (place & 7);
    for (int distance = 0;; distance += kWindow, at += kSign * kWindow / 8) {
      const std::uint64_t walls = window<kSign>(at, skipped);
      std::uint64_t stops = walls;
      if constexpr (kTurns) {
        stops |= wall_ends<kSign>(window<kSign>(at - stride_, skipped)) |
                 wall_ends<kSign>(window<kSign>(at + stride_, skipped));
      }
      stops &= kSign > 0 ? kAll >> (63 - kWindow) : kAll << (63 - kWindow);
      if (stops != 0) [[likely]] {
        const int bit = kSign > 0 ? std::countr_zero(stops) : 63 - std::countl_zero(stops);
        return {distance + (kSign > 0 ? bit : 63 - bit), (walls >> bit & 1U) == 0};
      }
      if (clear_beyond<kSign>(line, place + kSign * (distance + kWindow))) {
        return {kSign > 0 ? length_ - place : place + 1, false};
      }
    }
  }

 private:
  static_assert(std::endian::native == std::endian::little, "scans read eight bytes as one word");
  static constexpr int kWindow = 56;
  static constexpr int kBorderBytes = 8;
  static constexpr std::uint64_t kAll = ~std::uint64_t{0};

  // Holds every cell of a line that has been blocked since resize().
  struct Extent {
    int first;
    int last;
  };

  [[nodiscard]] std::ptrdiff_t byte_at(int line, int place) const {
    return (line + 1) * stride_ + kBorderBytes + (place >> 3);
  }
  void note_blocked(int line, int place) {
    Extent& extent = extents_[line + 1];
    extent = {std::min(extent.first, place), std::max(extent.last, place)};
  }
  template <int kSign>
  [[nodiscard]] bool clear_beyond(int line, int place) const {
    const Extent* const near = &extents_[line];
    return kSign > 0 ? std::max({near[0].last, near[1].last, near[2].last}) < place
                     : std::min({near[0].first, near[1].first, near[2].first}) > place;
  }
  template <int kSign>
  static std::uint64_t window(const std::uint8_t* at, int skipped) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, at, sizeof bits);
    return kSign > 0 ? bits >> skipped : bits << skipped;
  }
  template <int kSign>
  static std::uint64_t wall_ends(std::uint64_t beside) {
    return ~beside & (kSign > 0 ? beside << 1 : beside >> 1);
  }

  CellArray<std::uint8_t> bytes_;
  std::vector<Extent> extents_;
  std::ptrdiff_t stride_ = 0;
  int length_ = 0;
};

}  // namespace veer
