#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "grid/tiles/tile.hpp"

namespace veer {

// Most tiles are solved in 32-bit offsets from their least label. One that reaches kFarOffset may
// have been cut short, and the tile is then solved in doubles. No sum of these wraps round.
inline constexpr std::uint32_t kFarOffset = 0x3fff'0000;
inline constexpr std::uint32_t kNoOffset = 0x7fff'ffff;
inline constexpr std::uint32_t kClosedPrice = 0x8000'0000;

// What steps cost on terrain of one weight.
struct TerrainPrices {
  using Offsets = std::array<std::uint32_t, kTileSide>;

  // Onto a cell of each cost: straight, then diagonally.
  std::array<std::array<double, 2>, 256> wide;
  std::array<std::array<std::uint32_t, 2>, 256> narrow;
  // Across a tile of free cells, from each cell of each side to each side. At most kFarOffset.
  alignas(32) std::array<std::array<std::array<Offsets, kSides>, kTileSide>, kSides> crossings;
};

// Where to read one tile's layers. A layer that costs nothing is null.
struct TileCells {
  const CellCost* costs;
  const TerrainKind* kinds;
  const float* heights;
  std::ptrdiff_t stride;
};

// A cost model and a grid, laid out for the tile kernel.
class TileGround {
 public:
  // `steps` must outlive this.
  explicit TileGround(const StepCosts& steps);
  TileGround(const TileGround&) = delete;
  TileGround& operator=(const TileGround&) = delete;
  ~TileGround() = default;

  // After the grid was replaced.
  void reset();

  [[nodiscard]] const StepCosts& steps() const { return *steps_; }
  // 1, or kHeadings if turns have a cost.
  [[nodiscard]] int planes() const { return planes_; }
  [[nodiscard]] double turn_price() const { return turn_price_; }  // Of 45°.
  [[nodiscard]] Cost turn(int from_plane, int to_plane) const;
  [[nodiscard]] bool sloped() const { return sloped_; }
  // About what solving a tile costs, in expansions of single cells.
  [[nodiscard]] std::int64_t work_per_tile() const { return planes_ > 1 ? 48 : sloped_ ? 24 : 8; }
  [[nodiscard]] const TerrainPrices& prices(TerrainKind kind) const { return *by_kind_[kind]; }
  [[nodiscard]] const TerrainPrices& unweighted_prices() const { return prices_.front(); }

  // Asks for a tile's cells ahead of their use: its rows are far apart in memory.
  void prefetch(Cell tile) const {
    const Grid& grid = steps_->grid();
    const Box box = cells_of(tile);
    if (!grid.contains(box.min) || !grid.contains(box.max)) return;
    const CellCost* row = &grid.cells()[grid.index_of(box.min)];
    for (int y = 0; y < kTileSide; ++y) __builtin_prefetch(row + std::ptrdiff_t{y} * grid.width());
  }
  // It may point to a padded copy, which lasts until the next call.
  TileCells cells(Cell tile) {
    const Grid& grid = steps_->grid();
    const Box box = cells_of(tile);
    if (!grid.contains(box.min) || !grid.contains(box.max)) [[unlikely]] {
      return padded_cells(tile);
    }
    const std::size_t first = grid.index_of(box.min);
    return {&grid.cells()[first], weighted_ ? &grid.terrain()[first] : nullptr,
            sloped_ ? &grid.altitude()[first] : nullptr, grid.width()};
  }

 private:
  TileCells padded_cells(Cell tile);

  const StepCosts* steps_;
  std::vector<TerrainPrices> prices_;  // For each distinct weight, 1 first.
  std::array<const TerrainPrices*, 256> by_kind_{};
  int planes_;
  double turn_price_ = 0;
  bool weighted_ = false;
  bool sloped_ = false;
  std::array<CellCost, kTileCells> padded_costs_{};
  std::array<TerrainKind, kTileCells> padded_kinds_{};
  std::array<float, kTileCells> padded_heights_{};
};

}  // namespace veer
