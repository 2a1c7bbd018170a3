#pragma once

#include <span>
#include <vector>

#include <veer/core/frame.hpp>

namespace veer {

/// The outline of a robot, in metres, with x forward and y to the left of the point that it turns
/// about. Immutable, so any thread may use it. The makers throw Error on a shape that is not valid.
class Footprint {
 public:
  /// A point.
  Footprint() = default;
  [[nodiscard]] static Footprint disc(double radius);
  /// Centred on the robot's pose; `length` is along x.
  [[nodiscard]] static Footprint rectangle(double length, double width);
  /// Three or more corners in order, either way round. It may be concave, and must hold (0, 0).
  [[nodiscard]] static Footprint polygon(std::vector<Point> corners);

  /// How far `point`, in the robot's frame, is from the outline: negative inside.
  [[nodiscard]] double distance_to(Point point) const;
  /// The largest circle about (0, 0) that the robot covers, and the smallest that covers the robot.
  [[nodiscard]] double inscribed_radius() const { return inscribed_; }
  [[nodiscard]] double circumscribed_radius() const { return circumscribed_; }
  /// Empty for a disc.
  [[nodiscard]] std::span<const Point> corners() const { return corners_; }

 private:
  std::vector<Point> corners_;
  double inscribed_ = 0;
  double circumscribed_ = 0;
};

}  // namespace veer
