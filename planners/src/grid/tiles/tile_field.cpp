#include "grid/tiles/tile_field.hpp"

#include <algorithm>
#include <memory>

namespace veer {

TileField::TileField(TileGround& ground, SearchWay way, std::size_t capacity)
    : ground_(&ground),
      way_(way),
      roots_(capacity),
      tile_stride_(std::ptrdiff_t{2} * ground.planes()) {}

void TileField::reset() {
  const Cell last = tiles_holding(ground_->steps().grid().bounds().max).max;
  columns_ = last.x + 3;
  const auto count = static_cast<std::size_t>(columns_ * (last.y + 3));
  tiles_.resize(count);
  order_.resize(count);
  side_memory_.resize(count * tile_stride_ + 1);
  void* first = side_memory_.data();
  std::size_t room = side_memory_.bytes();
  sides_ = static_cast<SideLabels*>(
      std::align(sizeof(SideLabels), room - sizeof(SideLabels), first, room));
  restart(roots_);
}

void TileField::touch() {
  tiles_.touch();
  order_.touch();
  side_memory_.touch();
}

void TileField::restart(const RouteEnds& roots) {
  if (++search_ == 0) {
    std::ranges::fill(tiles_.all(), Tile{});
    search_ = 1;
  }
  reached_count_ = 0;
  roots_ = roots;
  const std::optional<Offset> heading = roots.heading();
  for (int plane = 0; plane < ground_->planes(); ++plane) {
    root_labels_[plane] = heading ? label_of(ground_->turn(plane_facing(*heading), plane)) : 0;
  }
}

void TileField::open(Cell tile) {
  at(tile) = {kNoLabel, search_, 0};
  ground_->prefetch(tile);
  order_[reached_count_++] = PackedCell(tile);
  const TileSides own = sides(tile);
  for (Direction side = 0; side < kSides; ++side) {
    if (reached(tile + kSteps[side])) continue;
    for (int plane = 0; plane < ground_->planes(); ++plane) own[side][plane].fill(kNoLabel);
  }
}

void TileField::pass_corner(Cell tile, Offset towards) {
  const TileSides own = sides(tile);
  const TileSides other = sides(tile + towards);
  const Direction row = towards.dy > 0 ? kBottomSide : kTopSide;
  const Direction column = towards.dx > 0 ? kRightSide : kLeftSide;
  const int x = towards.dx > 0 ? kTilePitch : 0;
  const int y = towards.dy > 0 ? kTilePitch : 0;
  for (int plane = 0; plane < ground_->planes(); ++plane) {
    other[opposite(row)][plane][kTilePitch - x] = own[row][plane][x];
    other[opposite(column)][plane][kTilePitch - y] = own[row][plane][x];
  }
}

// Floods the tile's open cells from its labels, a bit for each.
bool TileField::touches(Cell tile, Cell cell) const {
  if (!reached(tile)) return false;
  const auto bit = [&](Cell of) { return std::uint64_t{1} << place_in(tile, of); };
  std::uint64_t flooded = roots_.in(tile);
  for (Direction side = 0; side < kSides; ++side) {
    // Any heading can be turned to, so the first plane stands for all.
    const SideLabels& labels = *sides(tile)[side];
    for (int lane = 0; lane < kTileSide; ++lane) {
      if (labels[lane] < kNoLabel) flooded |= bit(first_cell_of(tile) + on_side(side, lane));
    }
  }
  std::uint64_t open = bit(cell);
  for_each_cell(cells_of(tile), [&](Cell other) {
    if (ground_->steps().open(other)) open |= bit(other);
  });
  constexpr std::uint64_t kFirstColumn = 0x0101'0101'0101'0101;
  for (std::uint64_t before = 0; flooded != before;) {
    before = flooded;
    flooded |= open & (before << kTileSide | before >> kTileSide | (before << 1 & ~kFirstColumn) |
                       (before & ~kFirstColumn) >> 1);
  }
  return (flooded & bit(cell)) != 0;
}

bool TileField::touches(Cell cell) const {
  bool touched = false;
  for_each_cell(tiles_holding(cell), [&](Cell tile) { touched = touched || touches(tile, cell); });
  return touched;
}

}  // namespace veer
