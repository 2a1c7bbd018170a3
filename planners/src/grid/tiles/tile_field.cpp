#include "grid/tiles/tile_field.hpp"

#include "core/directions.hpp"

namespace veer {

TilePrices tile_prices(const StepCosts& steps) {
  const auto price = [](Cost step) {
    return step.finite() ? static_cast<std::uint32_t>(step.units()) : TilePrices::kClosed;
  };
  TilePrices prices{};
  for (int cost = 0; cost < 256; ++cost) {
    prices.straight[cost] = price(steps.straight_onto(static_cast<CellCost>(cost)));
    prices.diagonal[cost] = price(steps.diagonal_onto(static_cast<CellCost>(cost)));
  }
  return prices;
}

TileField::TileField(const StepCosts& steps, SearchWay way)
    : steps_(&steps), way_(way), kernel_(fastest_tile_kernel(way)), prices_(tile_prices(steps)) {
  const Cost dearest_step = steps.straight_onto(kMaxGraded) * 2;
  highest_offset_ =
      std::max<std::int64_t>(0, kNoTileLabel - dearest_step.units() * kTileSide * kTileSide);
}

void TileField::reset() {
  const Cell last = tiles_holding(steps_->grid().bounds().max).max;
  columns_ = last.x + 1;
  tiles_.resize(static_cast<std::size_t>(columns_ * (last.y + 1)));
  restart();
}

void TileField::restart() {
  ++search_;
  overflowed_ = false;
}

std::uint64_t TileField::relax(Cell name) {
  const Grid& grid = steps_->grid();
  const Cell first = first_cell(name);
  const Box cells{first, first + Offset{kPitch, kPitch}};
  if (grid.contains(cells.max)) {
    return kernel_(at(name).labels, &grid.cells()[grid.index_of(first)], grid.width(), prices_);
  }
  std::array<CellCost, std::tuple_size_v<TileLabels>> padded{};
  for_each_cell(cells, [&](Cell cell) { padded[place(cell - first)] = grid.at(cell); });
  return kernel_(at(name).labels, padded.data(), kTileSide, prices_);
}

void TileField::trace_back(Cell cell, Path& path) const {
  const Grid& grid = steps_->grid();
  path.extend_to(cell);
  // Trying the last direction first keeps the route's corners few.
  Direction direction = 0;
  for (Cost left = cost(cell); left != Cost{};) {
    const Cell next = cell + kSteps[direction];
    const bool paid_here = way_ == SearchWay::kForward;
    const Cost step = steps_->onto(grid.at(paid_here ? cell : next), is_diagonal(direction));
    const bool on_route = grid.contains(next) && cost(next) + step == left &&
                          (!is_diagonal(direction) ||
                           (steps_->open({cell.x, next.y}) && steps_->open({next.x, cell.y})));
    if (on_route) {
      left -= step;
      cell = next;
    } else {
      path.extend_to(cell);
      direction = (direction + 1) % kDirections;
    }
  }
  path.extend_to(cell);
}

}  // namespace veer
