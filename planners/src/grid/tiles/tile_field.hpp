#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <veer/core/step_costs.hpp>

#include "core/cell_array.hpp"
#include "grid/tiles/tile_kernel.hpp"
#include "planners/search/packed_cell.hpp"

namespace veer {

TilePrices tile_prices(const StepCosts& steps);

// The cost between a root and each cell that a search has reached, in tiles of 8 × 8 cells.
//
// Neighbouring tiles share their edge cells, so every step lies wholly inside some tile, and a tile
// can be relaxed without looking at another. Labels are 32-bit offsets from a base of the tile's
// own. Tiles are stamped, never cleared. For flat cost models.
class TileField {
 public:
  static constexpr int kPitch = kTileSide - 1;

  struct Tile {
    TileLabels labels;
    Cost base;
    Cost key;  // Of its best entry in the queue; infinite if it has none.
    std::uint64_t search;
  };

  // `steps` must outlive this.
  TileField(const StepCosts& steps, SearchWay way);

  // Whether the steps are cheap enough for 32-bit labels. Nothing else may be used if not.
  [[nodiscard]] bool usable() const { return highest_offset_ > kFirstOffset; }
  void reset();
  void touch() { tiles_.touch(); }
  [[nodiscard]] std::size_t bytes() const { return tiles_.bytes(); }
  void restart();
  // Whether two costs in one tile were too far apart for its labels, so that one was lost.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  // Tiles are named by their column and row among tiles. One, two or four hold each cell.
  static Box tiles_holding(Cell cell) {
    return {{std::max(cell.x - 1, 0) / kPitch, std::max(cell.y - 1, 0) / kPitch},
            {cell.x / kPitch, cell.y / kPitch}};
  }
  static Cell first_cell(Cell tile) { return {tile.x * kPitch, tile.y * kPitch}; }
  [[nodiscard]] bool reached(Cell tile) const { return at(tile).search == search_; }
  Tile& at(Cell tile) { return tiles_[tile.y * columns_ + tile.x]; }
  [[nodiscard]] const Tile& at(Cell tile) const { return tiles_[tile.y * columns_ + tile.x]; }

  // Infinite if the cell has not been reached.
  [[nodiscard]] Cost cost(Cell cell) const {
    const Cell name{cell.x / kPitch, cell.y / kPitch};
    const Tile& tile = at(name);
    const std::uint32_t label = tile.labels[place(cell - first_cell(name))];
    return tile.search == search_ && label != kNoTileLabel ? tile.base + Cost(label)
                                                           : Cost::infinite();
  }

  // The tile, with blank labels around `cost` if this search had not reached it.
  Tile& open(Cell name, Cost cost) {
    Tile& tile = at(name);
    if (tile.search != search_) {
      tile.labels.fill(kNoTileLabel);
      tile.base = cost - Cost(kFirstOffset);
      tile.key = Cost::infinite();
      tile.search = search_;
    }
    return tile;
  }
  // Lowers one label of an open tile, if `cost` is less.
  void offer(Tile& tile, std::size_t place, Cost cost) {
    const auto offset = static_cast<std::uint64_t>((cost - tile.base).units());
    overflowed_ |= offset > highest_offset_;
    tile.labels[place] = std::min(tile.labels[place], static_cast<std::uint32_t>(offset));
  }
  // Runs the kernel on a tile, and returns a bit for each label lowered.
  std::uint64_t relax(Cell name);

  // Extends `path` from `cell`, whose cost must be final, to the root.
  void trace_back(Cell cell, Path& path) const;

  static std::size_t place(Offset in_tile) { return in_tile.dy * kTileSide + in_tile.dx; }

 private:
  static constexpr std::int64_t kFirstOffset = std::int64_t{1} << 30;

  const StepCosts* steps_;
  SearchWay way_;
  TileKernel kernel_;
  TilePrices prices_;
  std::uint64_t highest_offset_ = 0;  // From here a route can still wind through the whole tile.
  CellArray<Tile> tiles_;
  std::ptrdiff_t columns_ = 0;
  std::uint64_t search_ = 1;
  bool overflowed_ = false;
};

}  // namespace veer
