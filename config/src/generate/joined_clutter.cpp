// Free ground, joined by side steps, falls apart just when blocked cells, joined by side or corner,
// close a ring. A union-find over the blocked cells tells whether one more would close one.

#include "generate/joined_clutter.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace veer {
namespace {

// In turn round a cell. The even ones are its sides.
constexpr std::array<Offset, 8> kAroundCell = {
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

class Clumps {
 public:
  // Only the grid's outer wall may be blocked. It is the clump of cell 0.
  explicit Clumps(Grid& grid) : grid_(grid), parents_(grid.cells().size()) {
    for (std::uint32_t i = 0; i < parents_.size(); ++i) {
      if (grid.cells()[i] == kFree) parents_[i] = i;
    }
  }

  // Returns whether it blocked `cell`, which must be within the outer wall.
  bool block_unless_it_seals(Cell cell) {
    if (grid_.at(cell) != kFree || closes_ring(cell)) return false;
    grid_.set(cell, kLethal);
    for (const Offset step : kAroundCell) {
      if (grid_.at(cell + step) == kFree) continue;
      const std::uint32_t own = clump_of(cell);
      const std::uint32_t other = clump_of(cell + step);
      parents_[std::max(own, other)] = std::min(own, other);
    }
    return true;
  }

 private:
  std::uint32_t clump_of(Cell cell) {
    auto index = static_cast<std::uint32_t>(grid_.index_of(cell));
    while (parents_[index] != index) {
      parents_[index] = parents_[parents_[index]];
      index = parents_[index];
    }
    return index;
  }

  // Whether one clump touches `cell` in two places that its free sides keep apart.
  bool closes_ring(Cell cell) {
    const auto around = [&](std::size_t turn) { return cell + kAroundCell[turn % 8]; };
    std::array<std::uint32_t, 4> touching{};
    std::size_t count = 0;
    for (std::size_t side = 0; side < kAroundCell.size(); side += 2) {
      if (grid_.at(around(side)) != kFree) continue;
      const Cell next = around(grid_.at(around(side + 1)) != kFree ? side + 1 : side + 2);
      if (grid_.at(next) == kFree) continue;
      const std::uint32_t clump = clump_of(next);
      if (std::count(touching.begin(), touching.begin() + count, clump) > 0) return true;
      touching[count++] = clump;
    }
    return false;
  }

  Grid& grid_;
  std::vector<std::uint32_t> parents_;
};

}  // namespace

void draw_joined_clutter(const Proportions& shape, Random& random, Grid& grid) {
  const Box floor = grid.bounds().padded(-1);
  grid.fill(floor, kFree);
  Clumps clumps(grid);
  auto left = static_cast<std::int64_t>(shape.density * floor.width() * floor.height());
  while (left > 0) {
    for_each_cell(random_piece_of_clutter(floor, shape.size, random).clipped(floor),
                  [&](Cell cell) {
                    if (left > 0 && clumps.block_unless_it_seals(cell)) --left;
                  });
  }
}

}  // namespace veer
