#pragma once

#include <array>

#include <veer/fields/footprint.hpp>

#include "pose/lattice/curve.hpp"

namespace veer::lattice {

// How near a motion comes to an obstacle: it stays outside the cushion, enters its outer or its
// inner half, or breaks the margin.
using Nearness = int;
inline constexpr Nearness kTooNear = 3;

// A footprint in cells, and the gaps that it keeps from their squares.
class Outline {
 public:
  // Gaps are looked at no more often than this, so they must be half as much larger there.
  static constexpr double kFinestStride = 0.05;
  static constexpr double kHalfDiagonal = 0.7072;

  // These three are in map units.
  Outline(const Footprint& footprint, double margin, double cushion, double resolution);

  [[nodiscard]] double radius() const { return shape_.circumscribed_radius(); }
  [[nodiscard]] double inner_radius() const { return shape_.inscribed_radius(); }
  [[nodiscard]] double margin() const { return rings_.back(); }
  // Under this gap, a motion is nearer than `nearness`.
  [[nodiscard]] double ring(Nearness nearness) const { return rings_[nearness]; }
  [[nodiscard]] bool has_cushion() const { return rings_.front() > rings_.back(); }
  // An obstacle whose centre is further from the origin makes no difference.
  [[nodiscard]] double reach() const {
    return radius() + rings_.front() + kHalfDiagonal + kFinestStride;
  }

  // From the body at `axes` to the square of `cell`. From `limit` on, it may be too low.
  [[nodiscard]] double gap_to(const Axes& axes, Cell cell, double limit) const;

  // Negative if the body covers it.
  [[nodiscard]] double gap_to_centre(const Axes& axes, Cell cell) const {
    return shape_.distance_to(axes.to_local(centre_of(cell)));
  }

  // Follows `arc` in strides that no gap could close in, where `gap_at(pose, limit)` is as
  // gap_to(). Raises `nearness` as it goes, and returns the part of the arc before it reached
  // `stop_at`.
  template <class GapAt>
  double follow(Pose from, Arc arc, Nearness& nearness, Nearness stop_at, GapAt&& gap_at) const {
    const double sweep = arc.sweep(shape_.corners().empty() ? 0 : radius());
    double passed = 0;
    for (double at = 0; nearness < stop_at;) {
      const double limit = rings_[nearness] + 1;
      const double gap = gap_at(after(from, arc, sweep > 0 ? at / sweep : 0), limit);
      while (nearness < stop_at && gap < rings_[nearness] + kFinestStride / 2) ++nearness;
      if (nearness == stop_at) break;
      if (at == sweep) return 1;
      passed = at / sweep;
      at = std::min(sweep, at + std::max(gap - rings_[nearness], kFinestStride));
    }
    return passed;
  }

 private:
  Footprint shape_;
  Point low_;  // The corners of the box that holds it.
  Point high_;
  std::array<double, kTooNear> rings_;
};

}  // namespace veer::lattice
