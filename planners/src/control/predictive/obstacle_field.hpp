#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "control/predictive/lanes.hpp"
#include "perception/surroundings.hpp"

namespace veer::navigation {

// A local distance field. Each cell holds where its nearest obstacle is, not how far, so a distance
// from it is good to a sixteenth of a cell. Places are relative to the field's centre.
class ObstacleField {
 public:
  struct Extent {
    double reach;      // From the centre, for obstacles.
    double influence;  // From a place, for the nearest obstacle's edge.
    double alert;      // From a place, for is_alert().
  };
  template <class F>
  struct Nearest {
    F x, y, radius;
    lanes::Ints<F> exists;
  };

  ObstacleField();
  void build(std::span<const Obstacle> obstacles, Point centre, const Extent& extent);

  // False only where no obstacle is within the extent's `alert`.
  template <class F>
  [[nodiscard]] VEER_LANES lanes::Ints<F> is_alert(const F& x, const F& y) const {
    const auto tile = (index_of(y) / kTileSide) * kTiles + index_of(x) / kTileSide;
    return lanes::gather<lanes::Ints<F>>(alert_.data(), tile) != 0;
  }

  template <class F>
  [[nodiscard]] VEER_LANES Nearest<F> nearest(const F& x, const F& y) const {
    using lanes::floats;
    const auto column = index_of(x);
    const auto row = index_of(y);
    const auto word = lanes::gather<lanes::Ints<F>>(words_.data(), row * side_ + column);
    const int shift = kUnitsInACell / 2 - kOffsetBias - side_ * kUnitsInACell / 2;
    const float unit = cell_ / kUnitsInACell;
    return {floats<F>(column * kUnitsInACell + ((word >> kXShift) & kOffsetMask) + shift) * unit,
            floats<F>(row * kUnitsInACell + ((word >> kYShift) & kOffsetMask) + shift) * unit,
            floats<F>(word & kRadiusMask) * radius_step_, word != kNothing};
  }

 private:
  // A word is, from its top: the squared distance, the offsets in x and in y, and the radius. So
  // the least word is the nearest obstacle's.
  static constexpr int kSquareShift = 20;
  static constexpr int kXShift = 11;
  static constexpr int kYShift = 2;
  static constexpr int kOffsetMask = 511;
  static constexpr int kOffsetBias = 256;
  static constexpr int kRadiusMask = 3;
  static constexpr std::int32_t kNothing = INT32_MAX;
  static constexpr int kUnitsInACell = 16;
  static constexpr int kStampSide = 24;
  static constexpr int kMostSide = 288;
  static constexpr int kTileSide = 8;
  static constexpr int kTiles = kMostSide / kTileSide;

  template <class F>
  [[nodiscard]] VEER_LANES lanes::Ints<F> index_of(const F& metres) const {
    const auto side = static_cast<float>(side_);
    return lanes::truncated(lanes::within(metres * (1 / cell_) + side / 2, 0.0F, side - 1));
  }

  template <class F>
  void stamp_all(std::span<const Obstacle> obstacles, Point centre);
  VEER_EIGHT_LANES void stamp_all_eight_at_once(std::span<const Obstacle> obstacles, Point centre);
  void spread_alert(int tiles);

  int side_ = kMostSide;
  float cell_ = 1;
  float radius_step_ = 0;
  std::vector<std::int32_t> words_;
  std::vector<std::uint8_t> occupied_;  // Tiles.
  std::vector<std::uint8_t> alert_;
};

}  // namespace veer::navigation
