#pragma once

// The shape of a tile. Neighbouring tiles share the cells of their sides, so every step lies wholly
// inside some tile, and a tile can be solved without looking at another. The first row and column
// of tiles begin one cell outside the map, so that no search ever passes a tile that does not
// exist.

#include <array>
#include <cstddef>
#include <cstdint>

#include <veer/core/cost.hpp>

#include "core/directions.hpp"

namespace veer {

inline constexpr int kTileSide = 8;
inline constexpr int kTilePitch = kTileSide - 1;
inline constexpr std::size_t kTileCells = std::size_t{kTileSide} * kTileSide;

// Tiles are named by their column and row among tiles. One, two or four hold each cell.
constexpr Box tiles_holding(Cell cell) {
  return {{cell.x / kTilePitch, cell.y / kTilePitch},
          {(cell.x + 1) / kTilePitch, (cell.y + 1) / kTilePitch}};
}
constexpr Cell first_cell_of(Cell tile) {
  return {tile.x * kTilePitch - 1, tile.y * kTilePitch - 1};
}
constexpr Box cells_of(Cell tile) {
  return {first_cell_of(tile), first_cell_of(tile + Offset{1, 1})};
}
// Row by row, as are the bits of a set of a tile's cells.
constexpr std::size_t place_in(Cell tile, Cell cell) {
  const Offset inside = cell - first_cell_of(tile);
  return inside.dy * kTileSide + inside.dx;
}

// A side is named by the straight direction in which it lies.
inline constexpr Direction kRightSide = 0;
inline constexpr Direction kBottomSide = 1;
inline constexpr Direction kLeftSide = 2;
inline constexpr Direction kTopSide = 3;
inline constexpr Direction kSides = 4;

// Where in its tile the cell number `lane` of a side is, counting from the top or the left.
constexpr Offset on_side(Direction side, int lane) {
  const int across = side < kLeftSide ? kTilePitch : 0;
  return side % 2 == 0 ? Offset{across, lane} : Offset{lane, across};
}

// Labels are units of cost in doubles, which are exact up to 2^53 and which every processor can
// compare in vectors.
inline constexpr auto kNoLabel = static_cast<double>(Cost::infinite().units());
constexpr double label_of(Cost cost) { return static_cast<double>(cost.units()); }
constexpr Cost cost_of(double label) {
  return Cost(static_cast<std::int64_t>(label < kNoLabel ? label : kNoLabel));
}

// When turns have a cost, a cell has a label for each way in which the search may be heading
// there. These planes go round the compass.
inline constexpr int kHeadings = 8;
inline constexpr std::array<Offset, kHeadings> kHeadingSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr int plane_of(Offset step) {
  const auto direction = static_cast<int>(direction_of(step));
  return direction < 4 ? 2 * direction : 2 * (direction - 4) + 1;
}

using SideLabels = std::array<double, kTileSide>;
using TileLabels = std::array<std::array<double, kTileCells>, kHeadings>;

}  // namespace veer
