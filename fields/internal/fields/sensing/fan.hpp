#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "core/archive.hpp"
#include "fields/sensing/rigid.hpp"

namespace veer::sensing {

// atan2 to within 1e-5 rad, by a minimax polynomial, at a fifth of the cost.
inline double rough_angle_of(Point a) {
  const double x = std::abs(a.x);
  const double y = std::abs(a.y);
  const double t = std::min(x, y) / std::max({x, y, 1e-300});
  const double s = t * t;
  double angle =
      t * (0.9998660 + s * (-0.3302995 + s * (0.1801410 + s * (-0.0851330 + s * 0.0208351))));
  if (y > x) angle = std::numbers::pi / 2 - angle;
  if (a.x < 0) angle = std::numbers::pi - angle;
  return std::copysign(angle, a.y);
}

// The ranges of one sweep, and the path that the sensor took while it made them. It answers what
// the sweep says about any point.
struct Fan {
  static constexpr int kKnots = 5;

  // The sensor at evenly spaced beams, from the first to the last.
  struct Knot {
    Point origin;
    Point ahead;  // The direction that the fan's middle beam would have had.
  };

  struct Place {
    double beam;  // Between two beams, or outside the fan.
    double range;
  };

  double time = 0;  // Of the middle beam.
  double first_angle = 0;
  double step = 0;
  double blind_range = 0;
  double longest = 0;
  double noise = 0;  // The standard deviation of a range.
  // By what angle the whole fan may lie wrong, and by how much more its two ends may.
  double angle_error = 0;
  double end_error = 0;
  bool swept = false;  // The knots differ.
  // The sensor has been found to read no return where there is something.
  bool drops_out = false;
  std::array<Knot, kKnots> knots{};
  // NaN says nothing, +Inf is no return and −Inf is too close.
  std::vector<float> ranges;

  [[nodiscard]] int size() const { return static_cast<int>(ranges.size()); }
  [[nodiscard]] double middle() const { return (size() - 1) / 2.0; }
  [[nodiscard]] Point origin() const { return knots[kKnots / 2].origin; }
  // Whether the last beam is followed by the first.
  [[nodiscard]] bool is_full_circle() const {
    return std::abs(std::abs(step) * size() - 2 * std::numbers::pi) < 1.5 * std::abs(step);
  }
  // The distance between neighbouring beams.
  [[nodiscard]] double spacing_at(double range) const { return range * std::abs(step); }

  [[nodiscard]] double angle_error_at(double beam) const {
    return angle_error + end_error * std::abs(beam / std::max(middle(), 1.0) - 1);
  }

  [[nodiscard]] Place locate(Point point) const {
    Place place = seen_from(knots[kKnots / 2], point);
    for (int round = swept ? 2 : 0; round > 0; --round) {
      place = seen_from(knot_at(place.beam), point);
    }
    return place;
  }
  [[nodiscard]] bool covers(Place place) const {
    return place.beam >= -0.5 && place.beam <= size() - 0.5;
  }
  // The nearest beam; for NaN, the first.
  [[nodiscard]] int beam_near(double beam) const {
    return beam > 0 ? static_cast<int>(std::min(beam + 0.5, size() - 1.0)) : 0;
  }

  // Whether the beams on both sides of `place`, and all that pass within `aside` of it, went
  // `beyond` further. Nothing in the blind zone or at its edge is ever seen through.
  [[nodiscard]] bool sees_through(Place place, double aside, double beyond) const;
  // The same for the nearest beam alone.
  [[nodiscard]] bool nearest_beam_passes(Place place, double beyond) const {
    return is_in_range(place) && ranges[beam_near(place.beam)] > place.range + beyond;
  }

  void archive(Archive& archive) {
    archive(time, first_angle, step, blind_range, longest, noise, angle_error, end_error, swept,
            drops_out, knots, ranges);
  }

 private:
  [[nodiscard]] bool is_in_range(Place place) const {
    // A thing whose front is in the blind zone may read as no return, flanks and all.
    constexpr double kBlindEdge = 0.06;
    return place.range > blind_range + std::min(kBlindEdge, blind_range) && place.range < longest;
  }

  [[nodiscard]] Place seen_from(const Knot& knot, Point point) const {
    const Point span = point - knot.origin;
    const double angle = rough_angle_of({dot(knot.ahead, span), cross(knot.ahead, span)});
    return {step != 0 ? middle() + angle / step : middle(), norm(span)};
  }

  [[nodiscard]] Knot knot_at(double beam) const {
    const double along = beam > 0 ? std::min(beam / (size() - 1), 0.999999) * (kKnots - 1) : 0;
    const Knot& from = knots[static_cast<int>(along)];
    const Knot& to = knots[static_cast<int>(along) + 1];
    const double part = along - static_cast<int>(along);
    return {from.origin + (to.origin - from.origin) * part,
            from.ahead + (to.ahead - from.ahead) * part};
  }
};

inline bool Fan::sees_through(Place place, double aside, double beyond) const {
  constexpr double kMostBeams = 40;
  if (!covers(place) || !nearest_beam_passes(place, beyond)) return false;
  const double reach = 0.5 + std::min(kMostBeams, aside / (spacing_at(place.range) + 1e-12));
  const auto needed = static_cast<float>(place.range + beyond);
  const int last = beam_near(place.beam + reach);
  for (int beam = beam_near(place.beam - reach); beam <= last; ++beam) {
    if (ranges[beam] <= needed) return false;
  }
  return true;
}

}  // namespace veer::sensing
