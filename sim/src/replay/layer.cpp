#include "replay/layer.hpp"

#include <algorithm>
#include <utility>

namespace veer {
namespace {

constexpr int kGradedShades = kWallShade - kFreeShade - 1;

Shade shade_of_cost(CellCost cost) {
  if (cost == kUnknown) return kUnknownShade;
  if (cost == kLethal) return kWallShade;
  return static_cast<Shade>(kFreeShade + (cost * kGradedShades + kMaxGraded) / kInscribed);
}

// Brings `kept` up to date with `now` from `first` for `count`, and says whether it had to.
bool refresh_bytes(std::span<const std::uint8_t> now, std::vector<std::uint8_t>& kept,
                   std::size_t first, std::size_t count) {
  if (now.empty()) return false;
  kept.resize(now.size());
  const auto part = now.subspan(first, count);
  if (std::equal(part.data(), part.data() + count, &kept[first])) return false;
  std::ranges::copy(part, &kept[first]);
  return true;
}

}  // namespace

ReplayLayer::ReplayLayer(const Grid& grid, int block)
    : bounds_(grid.bounds()),
      block_(block),
      columns_(bounds_.max.x / block + 1),
      shades_(static_cast<std::size_t>(columns_) * (bounds_.max.y / block + 1), kUnknownShade) {}

std::vector<Dab> ReplayLayer::look(const Grid& grid, std::span<const std::uint8_t> seen) {
  std::vector<Dab> dabs;
  for (int row = 0; row * block_ < grid.height(); ++row) {
    const std::size_t first = grid.index_of({0, row * block_});
    const std::size_t count = std::min(grid.index_of({0, block_}), grid.cells().size() - first);
    const bool cells_changed = refresh_bytes(grid.cells(), cells_, first, count);
    const bool sight_changed = refresh_bytes(seen, seen_, first, count);
    if (!cells_changed && !sight_changed && !first_look_) continue;
    for (int column = 0; column < columns_; ++column) {
      const Dab dab{static_cast<std::uint32_t>(row * columns_ + column),
                    shade_of(grid, seen, {column, row})};
      if (shades_[dab.block] == dab.shade) continue;
      shades_[dab.block] = dab.shade;
      dabs.push_back(dab);
    }
  }
  first_look_ = false;
  return dabs;
}

Shade ReplayLayer::shade_of(const Grid& grid, std::span<const std::uint8_t> seen,
                            Cell block) const {
  const Cell corner{block.x * block_, block.y * block_};
  Shade highest = kUnknownShade;
  for_each_cell(Box{corner, corner + Offset{block_ - 1, block_ - 1}}.clipped(bounds_),
                [&](Cell cell) {
                  const std::size_t index = grid.index_of(cell);
                  Shade shade = shade_of_cost(grid.cells()[index]);
                  if (shade == kFreeShade && !seen.empty() && seen[index] == 0)
                    shade = kUnknownShade;
                  highest = std::max(highest, shade);
                });
  return highest;
}

std::vector<Dab> ReplayLayer::sample(const std::function<Shade(Cell)>& shade_at) {
  std::vector<Dab> dabs;
  for (int block = 0; block < std::ssize(shades_); ++block) {
    const Shade shade = shade_at({block % columns_ * block_, block / columns_ * block_});
    if (std::exchange(shades_[block], shade) != shade)
      dabs.push_back({static_cast<std::uint32_t>(block), shade});
  }
  return dabs;
}

std::vector<Dab> ReplayLayer::order_of(std::span<const Cell> cells, int ranks) const {
  if (cells.empty()) return {};
  std::vector<Shade> marks(shades_.size());
  for (std::size_t i = cells.size(); i-- > 0;) {
    if (!bounds_.contains(cells[i])) continue;
    marks[cells[i].y / block_ * columns_ + cells[i].x / block_] =
        static_cast<Shade>(1 + i * ranks / cells.size());
  }
  std::vector<Dab> dabs;
  for (std::uint32_t block = 0; block < marks.size(); ++block) {
    if (marks[block] != 0) dabs.push_back({block, marks[block]});
  }
  return dabs;
}

}  // namespace veer
