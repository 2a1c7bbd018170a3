#include "grid/tiles/tile_ground.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace veer {
namespace {

std::uint32_t narrow_price(double price) {
  return static_cast<std::uint32_t>(std::min<double>(price, kFarOffset));
}

void fill_crossings(TerrainPrices& prices) {
  const double straight = prices.wide[kFree][0];
  const double diagonal = std::min(prices.wide[kFree][1], 2 * straight);
  for (int from = 0; from < static_cast<int>(kSides) * kTileSide; ++from) {
    for (int to = 0; to < static_cast<int>(kSides) * kTileSide; ++to) {
      const Offset a = on_side(from / kTileSide, from % kTileSide);
      const Offset b = on_side(to / kTileSide, to % kTileSide);
      const int dx = std::abs(a.dx - b.dx);
      const int dy = std::abs(a.dy - b.dy);
      prices.crossings[from / kTileSide][from % kTileSide][to / kTileSide][to % kTileSide] =
          narrow_price(std::abs(dx - dy) * straight + std::min(dx, dy) * diagonal);
    }
  }
}

void fill_prices(TerrainPrices& prices, const StepCosts& steps, double weight) {
  for (int cost = 0; cost < 256; ++cost) {
    for (int diagonal = 0; diagonal < 2; ++diagonal) {
      const Cost plain = steps.onto(static_cast<CellCost>(cost), diagonal == 1);
      const bool open = plain.finite() && std::isfinite(weight);
      const double price = open ? std::round(label_of(plain) * weight) : kNoLabel;
      prices.wide[cost][diagonal] = price;
      prices.narrow[cost][diagonal] = open ? narrow_price(price) : kClosedPrice;
    }
  }
  fill_crossings(prices);
}

}  // namespace

TileGround::TileGround(const StepCosts& steps)
    : steps_(&steps), planes_(steps.model().turn_penalty > 0 ? kHeadings : 1) {
  std::vector<double> weights{1};
  for (const auto& [kind, weight] : steps.model().terrain) {
    if (std::ranges::find(weights, weight) == weights.end()) weights.push_back(weight);
  }
  prices_.resize(weights.size());
  for (std::size_t i = 0; i < weights.size(); ++i) fill_prices(prices_[i], steps, weights[i]);
  by_kind_.fill(prices_.data());
  for (const auto& [kind, weight] : steps.model().terrain) {
    by_kind_[kind] = &prices_[std::ranges::find(weights, weight) - weights.begin()];
  }
}

void TileGround::reset() {
  const CostModel& model = steps_->model();
  weighted_ = !model.terrain.empty() && !steps_->grid().terrain().empty();
  sloped_ = (model.climb > 0 || model.descent > 0) && !steps_->grid().altitude().empty();
  turn_price_ = label_of(steps_->turn(kHeadingSteps[0], kHeadingSteps[1]));
}

Cost TileGround::turn(int from_plane, int to_plane) const {
  const int apart = std::abs(from_plane - to_plane);
  return cost_of(turn_price_ * std::min(apart, kHeadings - apart));
}

TileCells TileGround::padded_cells(Cell tile) {
  const Grid& grid = steps_->grid();
  padded_costs_.fill(kLethal);
  for_each_cell(cells_of(tile).clipped(grid.bounds()), [&](Cell cell) {
    const std::size_t place = place_in(tile, cell);
    const std::size_t index = grid.index_of(cell);
    padded_costs_[place] = grid.cells()[index];
    if (weighted_) padded_kinds_[place] = grid.terrain()[index];
    if (sloped_) padded_heights_[place] = grid.altitude()[index];
  });
  return {padded_costs_.data(), weighted_ ? padded_kinds_.data() : nullptr,
          sloped_ ? padded_heights_.data() : nullptr, kTileSide};
}

}  // namespace veer
