#include "grid/tiles/repair_allowance.hpp"

#include <algorithm>

namespace veer {

void RepairAllowance::restart(Cell start) {
  start_ = start;
  on_the_way_ = steps_in(tree_->roots().box().nearest_to(start) - start) / kTilePitch;
  looked_at_ = 0;
  under_cost_ = 0;
  old_cost_ = kNoLabel;
  const Cell tile = tiles_holding(start).min;
  for (Direction side = 0; side < kSides && tree_->reached(tile); ++side) {
    for (int lane = 0; lane < kTileSide; ++lane) {
      old_cost_ = std::min(old_cost_, key_at(tile, side, lane));
    }
  }
  // Of a start outside the tree, nothing is known but how far away it is.
  if (!(old_cost_ < kNoLabel)) old_cost_ = 0;
}

std::int64_t RepairAllowance::left_after(std::int64_t spent, std::int64_t wanted) {
  // Tiles were reached in the order of their keys, so those that count come early or not at all.
  constexpr std::int64_t kLooksPerTile = 8;
  const std::span<const PackedCell> tiles = tree_->reached_tiles();
  const auto most_looks =
      std::min(tiles.size(), static_cast<std::size_t>(kLooksPerTile * (spent + wanted)));
  // A search expands every other tile twice.
  const auto allowed = [&] { return std::max(on_the_way_, under_cost_ * 3 / 2); };
  for (; allowed() < spent + wanted && looked_at_ < most_looks; ++looked_at_) {
    const Cell tile = tiles[looked_at_].cell();
    const double key = std::min(key_at(tile, kTopSide, 0), key_at(tile, kTopSide, kTilePitch));
    under_cost_ += key < old_cost_ ? 1 : 0;
  }
  return allowed() - spent;
}

double RepairAllowance::key_at(Cell tile, Direction side, int lane) const {
  const TileGround& ground = tree_->ground();
  const SideLabels* const planes = tree_->sides(tile)[side];
  double label = kNoLabel;
  for (int plane = 0; plane < ground.planes(); ++plane)
    label = std::min(label, planes[plane][lane]);
  const Cell cell = first_cell_of(tile) + on_side(side, lane);
  return label + label_of(ground.steps().lower_bound(cell - start_));
}

}  // namespace veer
