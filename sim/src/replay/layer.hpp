#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <veer/core/grid.hpp>

#include "replay/packing.hpp"

namespace veer {

// A picture of a grid, in square blocks of cells, that says what changed each time it looks.
// It starts as all unknown.
class ReplayLayer {
 public:
  ReplayLayer(const Grid& grid, int block);

  // `grid` has the size of the first. Its open ground is unknown where `seen`, if given, is 0.
  std::vector<Dab> look(const Grid& grid, std::span<const std::uint8_t> seen = {});
  // The same for any other picture, whose blocks take the shade of their first cell.
  std::vector<Dab> sample(const std::function<Shade(Cell)>& shade_at);
  // The blocks that hold `cells`. Their shades, from 1 to `ranks`, say how early each first comes.
  [[nodiscard]] std::vector<Dab> order_of(std::span<const Cell> cells, int ranks) const;

 private:
  [[nodiscard]] Shade shade_of(const Grid& grid, std::span<const std::uint8_t> seen,
                               Cell block) const;

  Box bounds_;
  int block_;
  int columns_;
  std::vector<Shade> shades_;
  // As of the last look, so that rows with no change cost only a comparison.
  std::vector<CellCost> cells_;
  std::vector<std::uint8_t> seen_;
  bool first_look_ = true;
};

}  // namespace veer
