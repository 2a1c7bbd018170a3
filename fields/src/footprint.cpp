#include <limits>
#include <utility>

#include <veer/fields/footprint.hpp>

#include "core/option_checks.hpp"
#include "core/plane.hpp"

namespace veer {

Footprint Footprint::disc(double radius) {
  require_not_negative("a footprint's radius", radius);
  Footprint footprint;
  footprint.inscribed_ = footprint.circumscribed_ = radius;
  return footprint;
}

Footprint Footprint::rectangle(double length, double width) {
  require_positive("a footprint's length", length);
  require_positive("a footprint's width", width);
  const double x = length / 2;
  const double y = width / 2;
  return polygon({{x, y}, {-x, y}, {-x, -y}, {x, -y}});
}

Footprint Footprint::polygon(std::vector<Point> corners) {
  if (corners.size() < 3) throw Error("a footprint needs at least three corners");
  Footprint footprint;
  for (const Point corner : corners) {
    require_option(is_finite(corner), "a footprint's corners", "finite");
    footprint.circumscribed_ = std::max(footprint.circumscribed_, norm(corner));
  }
  footprint.corners_ = std::move(corners);
  footprint.inscribed_ = -footprint.distance_to({0, 0});
  if (footprint.inscribed_ <= 0) {
    throw Error("a footprint must surround (0, 0), the point that the robot turns about");
  }
  return footprint;
}

double Footprint::distance_to(Point point) const {
  if (corners_.empty()) return norm(point) - circumscribed_;
  double least_square = std::numeric_limits<double>::infinity();
  bool inside = false;
  Point from = corners_.back();
  for (const Point to : corners_) {
    const Point gap = point - nearest_on_segment(point, from, to);
    least_square = std::min(least_square, dot(gap, gap));
    const bool spans_row = (from.y > point.y) != (to.y > point.y);
    if (spans_row && (cross(to - from, point - from) > 0) == (to.y > from.y)) inside = !inside;
    from = to;
  }
  return inside ? -std::sqrt(least_square) : std::sqrt(least_square);
}

}  // namespace veer
