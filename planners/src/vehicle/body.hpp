#pragma once

#include <array>

#include <veer/fields/footprint.hpp>

#include "core/archive.hpp"
#include "core/plane.hpp"

namespace veer::navigation {

// A footprint, with what is derived from it for quick checks. All is in the robot's frame.
class Body {
 public:
  struct OutlinePoint {
    Point position;
    Point outwards;
  };

  explicit Body(Footprint footprint);

  [[nodiscard]] const Footprint& footprint() const { return footprint_; }
  // The radius that it needs to turn on the spot.
  [[nodiscard]] double radius() const { return footprint_.circumscribed_radius(); }
  // How far it reaches to either side as it drives straight.
  [[nodiscard]] double half_width() const { return std::abs(centre_.y) + half_size_.y; }
  // The box that holds it.
  [[nodiscard]] Point centre() const { return centre_; }
  [[nodiscard]] Point half_size() const { return half_size_; }
  // Evenly spaced.
  [[nodiscard]] const std::array<OutlinePoint, 48>& outline() const { return outline_; }

  // Never more than footprint().distance_to(point), and much quicker.
  [[nodiscard]] double least_distance_to(Point point) const {
    return std::max(std::abs(point.x - centre_.x) - half_size_.x,
                    std::abs(point.y - centre_.y) - half_size_.y);
  }

  void archive(Archive& archive);

 private:
  void trace_polygon();

  Footprint footprint_;
  Point centre_;
  Point half_size_;
  std::array<OutlinePoint, 48> outline_;
};

}  // namespace veer::navigation
