#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <veer/core/cell.hpp>

#include "search/search_way.hpp"

namespace veer {

inline constexpr int kTileSide = 8;

// The costs of one tile's cells, row by row, as offsets from some base.
using TileLabels = std::array<std::uint32_t, std::size_t{kTileSide} * kTileSide>;
inline constexpr std::uint32_t kNoTileLabel = 0x7fff'ffff;

// What a step onto a cell of each cost adds to a label. A label plus kClosed cannot wrap round.
struct TilePrices {
  static constexpr std::uint32_t kClosed = 0x8000'0000;

  std::array<std::uint32_t, 256> straight;
  std::array<std::uint32_t, 256> diagonal;
};

// Lowers `labels` until no step inside the tile improves any, eight cells to an instruction.
// `costs` is the tile's first cell, with rows `stride` apart. Returns a bit for each label lowered.
using TileKernel = std::uint64_t (*)(TileLabels& labels, const CellCost* costs,
                                     std::ptrdiff_t stride, const TilePrices& prices);

// Both give the same labels. The first runs on any processor; the second asks which this one is.
TileKernel portable_tile_kernel(SearchWay way);
TileKernel fastest_tile_kernel(SearchWay way);

}  // namespace veer
