#pragma once

#include <cstdint>

#include <veer/core/cell.hpp>

namespace veer {

// A cell of a grid in four bytes, which keeps queue entries small.
class PackedCell {
 public:
  constexpr PackedCell() = default;
  constexpr explicit PackedCell(Cell cell)
      : bits_(static_cast<std::uint32_t>(cell.x) | static_cast<std::uint32_t>(cell.y) << 16) {}

  [[nodiscard]] constexpr Cell cell() const {
    return {static_cast<int>(bits_ & 0xffffU), static_cast<int>(bits_ >> 16)};
  }
  friend constexpr bool operator==(PackedCell, PackedCell) = default;

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace veer
