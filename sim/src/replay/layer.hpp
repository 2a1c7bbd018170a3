#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include <veer/core/grid.hpp>

#include "replay/packing.hpp"

namespace veer {

// A picture of a grid, in square blocks of cells, that says what changed each time it looks.
// It starts as all unknown.
class ReplayLayer {
 public:
  ReplayLayer(const Grid& grid, int block, const std::map<TerrainKind, double>& terrain);

  // `grid` has the size of the first. Its open ground is unknown where `seen`, if given, is 0.
  std::vector<Dab> look(const Grid& grid, std::span<const std::uint8_t> seen = {});
  // The blocks that hold `cells`, in order, with shade 1.
  [[nodiscard]] std::vector<Dab> blocks_of(std::span<const Cell> cells) const;

 private:
  [[nodiscard]] Shade shade_of(const Grid& grid, std::span<const std::uint8_t> seen,
                               Cell block) const;

  Box bounds_;
  int block_;
  int columns_;
  std::array<Shade, 256> terrain_shades_{};
  std::vector<Shade> shades_;
  // As of the last look, so that rows with no change cost only a comparison.
  std::vector<CellCost> cells_;
  std::vector<std::uint8_t> seen_;
  bool first_look_ = true;
};

}  // namespace veer
