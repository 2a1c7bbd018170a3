#include "vehicle/body.hpp"

#include <utility>
#include <vector>

namespace veer::navigation {

Body::Body(Footprint footprint) : footprint_(std::move(footprint)), half_size_{radius(), radius()} {
  if (!footprint_.corners().empty()) {
    trace_polygon();
    return;
  }
  double angle = 0;
  for (OutlinePoint& point : outline_) {
    point = {unit_at(angle) * radius(), unit_at(angle)};
    angle += 2 * std::numbers::pi / static_cast<double>(outline_.size());
  }
}

void Body::trace_polygon() {
  const std::span<const Point> corners = footprint_.corners();
  const auto edge = [&](std::size_t i) { return corners[(i + 1) % corners.size()] - corners[i]; };
  Point low;
  Point high;
  double perimeter = 0;
  double twice_area = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    low = {std::min(low.x, corners[i].x), std::min(low.y, corners[i].y)};
    high = {std::max(high.x, corners[i].x), std::max(high.y, corners[i].y)};
    perimeter += norm(edge(i));
    twice_area += cross(corners[i], edge(i));
  }
  centre_ = (low + high) * 0.5;
  half_size_ = (high - low) * 0.5;

  std::size_t i = 0;
  double along = 0;
  for (OutlinePoint& point : outline_) {
    while (along >= norm(edge(i))) along -= norm(edge(i++));
    const Point direction = edge(i) * (1 / norm(edge(i)));
    point = {corners[i] + direction * along,
             Point{direction.y, -direction.x} * std::copysign(1, twice_area)};
    along += perimeter / static_cast<double>(outline_.size());
  }
}

void Body::archive(Archive& archive) {
  double reach = radius();
  if (!archive.restoring()) {
    std::size_t count = footprint_.corners().size();
    archive(reach, count);
    for (Point corner : footprint_.corners()) archive(corner);
    return;
  }
  std::size_t count = 0;
  archive(reach, count);
  std::vector<Point> corners(count);
  for (Point& corner : corners) archive(corner);
  *this = Body(corners.empty() ? Footprint::disc(reach) : Footprint::polygon(std::move(corners)));
}

}  // namespace veer::navigation
