#pragma once

// A replay holds long lists of small numbers as text. Each number is written in base 32, lowest
// digit first, in the letters of URL-safe Base64; a digit with 32 added means that more follow.
// web/tape.js reads them.

#include <cstdint>
#include <span>
#include <string>

#include <veer/core/cell.hpp>

namespace veer {

// How a block of cells is drawn. Where its cells differ, the highest shade wins.
using Shade = std::uint8_t;
inline constexpr Shade kUnknownShade = 0;
inline constexpr Shade kFreeShade = 1;  // Those between this and the wall are graded.
inline constexpr Shade kWallShade = 7;

inline constexpr int kMapShades = kWallShade + 1;
// For the order of expansion, a potential, terrain and altitude.
inline constexpr int kFineShades = 64;

// A block, counted row by row, and the shade that it takes.
struct Dab {
  std::uint32_t block = 0;
  Shade shade = 0;
};

// x and y of each.
std::string pack_cells(std::span<const Cell> cells);
// 0, -1, 1, -2 and so on are written as 0, 1, 2, 3.
std::string pack_signed(std::span<const int> numbers);
// Two numbers for each span of neighbouring blocks with one shade: the blocks skipped since the
// last span, and (its length - 1) × `shades` + its shade. `dabs` must be in order of their blocks.
std::string pack_dabs(std::span<const Dab> dabs, int shades = kMapShades);

}  // namespace veer
