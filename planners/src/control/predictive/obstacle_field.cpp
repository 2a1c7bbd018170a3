#include "control/predictive/obstacle_field.hpp"

#include <algorithm>
#include <array>

#include "core/plane.hpp"

namespace veer::navigation {

ObstacleField::ObstacleField()
    : words_(std::size_t{kMostSide} * kMostSide),
      occupied_(std::size_t{kTiles} * kTiles),
      alert_(occupied_.size()) {}

// An obstacle's word for a cell is a term for the column plus a term for the row.
template <class F>
VEER_LANES void ObstacleField::stamp_all(std::span<const Obstacle> obstacles, Point centre) {
  using I = lanes::Ints<F>;
  constexpr int kLanes = lanes::kCount<F>;
  constexpr int kSquareScale = 6;
  const double inner = (side_ - kStampSide - 2) * double{cell_} / 2;
  const double per_metre = kUnitsInACell / double{cell_};
  const double middle = side_ * kUnitsInACell / 2.0 + 0.5;
  const int side = side_;
  I ramp{};
  for (int i = 0; i < kLanes; ++i) ramp[i] = i * kUnitsInACell;
  for (const Obstacle& obstacle : obstacles) {
    const Point local = obstacle.position - centre;
    if (!(std::abs(local.x) < inner && std::abs(local.y) < inner)) continue;
    const auto x = static_cast<int>(local.x * per_metre + middle);
    const auto y = static_cast<int>(local.y * per_metre + middle);
    occupied_[y / (kUnitsInACell * kTileSide) * kTiles + x / (kUnitsInACell * kTileSide)] = 1;
    const int left = (x + kUnitsInACell / 2) / kUnitsInACell - kStampSide / 2;
    const int top = (y + kUnitsInACell / 2) / kUnitsInACell - kStampSide / 2;
    const int radius =
        obstacle.radius > 0 ? static_cast<int>(obstacle.radius / radius_step_ + 0.99) : 0;
    std::array<I, kStampSide / kLanes> columns;
    for (int i = 0; i < kStampSide / kLanes; ++i) {
      const I dx = x - (left + i * kLanes) * kUnitsInACell - kUnitsInACell / 2 - ramp;
      columns[i] =
          (((dx * dx) >> kSquareScale) << kSquareShift) + ((dx + kOffsetBias) << kXShift) + radius;
    }
    std::int32_t* words = words_.data() + top * side + left;
    for (int row = top; row < top + kStampSide; ++row, words += side) {
      const int dy = y - row * kUnitsInACell - kUnitsInACell / 2;
      const int term =
          ((dy * dy) >> kSquareScale << kSquareShift) + ((dy + kOffsetBias) << kYShift);
#pragma GCC unroll 6
      for (int i = 0; i < kStampSide / kLanes; ++i) {
        std::int32_t* const at = words + i * kLanes;
        lanes::store(at, lanes::least(lanes::load<I>(at), columns[i] + term));
      }
    }
  }
}

VEER_EIGHT_LANES void ObstacleField::stamp_all_eight_at_once(std::span<const Obstacle> obstacles,
                                                             Point centre) {
  stamp_all<lanes::Floats8>(obstacles, centre);
}

void ObstacleField::build(std::span<const Obstacle> obstacles, Point centre, const Extent& extent) {
  constexpr int kBorder = kStampSide + 2;
  double widest = 0;
  for (const Obstacle& obstacle : obstacles) widest = std::max(widest, obstacle.radius);
  radius_step_ = static_cast<float>(widest / kRadiusMask);
  const double cell = std::max((extent.influence + widest) / (kStampSide / 2.0 - 1),
                               2 * extent.reach / (kMostSide - kBorder));
  cell_ = static_cast<float>(cell);
  side_ = std::min(kMostSide, 2 * static_cast<int>(std::ceil(extent.reach / cell)) + kBorder);
  std::fill_n(words_.begin(), side_ * side_, kNothing);
  std::ranges::fill(occupied_, 0);
  if (lanes::has_eight_lanes()) {
    stamp_all_eight_at_once(obstacles, centre);
  } else {
    stamp_all<lanes::Floats4>(obstacles, centre);
  }
  spread_alert(static_cast<int>(std::ceil((extent.alert + widest) / (cell * kTileSide))));
}

void ObstacleField::spread_alert(int tiles) {
  constexpr Box kAll{{0, 0}, {kTiles - 1, kTiles - 1}};
  std::ranges::fill(alert_, 0);
  for_each_cell(kAll, [&](Cell tile) {
    if (occupied_[tile.y * kTiles + tile.x] == 0) return;
    for_each_cell(Box::around(tile, tiles).clipped(kAll),
                  [&](Cell other) { alert_[other.y * kTiles + other.x] = 1; });
  });
}

}  // namespace veer::navigation
