#include "pose/lattice/outline.hpp"

#include <vector>

namespace veer::lattice {
namespace {

Footprint in_cells(const Footprint& footprint, double resolution) {
  if (footprint.corners().empty()) {
    return Footprint::disc(footprint.circumscribed_radius() / resolution);
  }
  std::vector<Point> corners;
  for (const Point corner : footprint.corners()) corners.push_back(corner * (1 / resolution));
  return Footprint::polygon(std::move(corners));
}

// These two are for the square of the cell at (0, 0).

double square_to_point(Point point) {
  return norm({std::max(std::abs(point.x) - 0.5, 0.0), std::max(std::abs(point.y) - 0.5, 0.0)});
}

double square_to_segment(Point from, Point to) {
  const Point edge = to - from;
  const Point middle = (from + to) * 0.5;
  const bool crosses = std::abs(middle.x) <= 0.5 + std::abs(edge.x) / 2 &&
                       std::abs(middle.y) <= 0.5 + std::abs(edge.y) / 2 &&
                       std::abs(cross(edge, from)) <= (std::abs(edge.x) + std::abs(edge.y)) / 2;
  if (crosses) return 0;
  // Only the corner that is nearest to the segment's line can be nearer than its ends.
  const Point normal = Point{edge.y, -edge.x} * -cross(edge, from);
  const Point corner{std::copysign(0.5, normal.x), std::copysign(0.5, normal.y)};
  return std::min({square_to_point(from), square_to_point(to),
                   norm(corner - nearest_on_segment(corner, from, to))});
}

}  // namespace

Outline::Outline(const Footprint& footprint, double margin, double cushion, double resolution)
    : shape_(in_cells(footprint, resolution)),
      rings_{(margin + cushion) / resolution, (margin + cushion / 2) / resolution,
             margin / resolution} {
  for (const Point corner : shape_.corners()) {
    low_ = {std::min(low_.x, corner.x), std::min(low_.y, corner.y)};
    high_ = {std::max(high_.x, corner.x), std::max(high_.y, corner.y)};
  }
}

double Outline::gap_to(const Axes& axes, Cell cell, double limit) const {
  const Point centre = centre_of(cell);
  if (shape_.corners().empty()) {
    return std::max(square_to_point(axes.to_world(Point{}) - centre) - radius(), 0.0);
  }
  const Point local = axes.to_local(centre);
  const double from_box = norm({std::max({low_.x - local.x, local.x - high_.x, 0.0}),
                                std::max({low_.y - local.y, local.y - high_.y, 0.0})});
  if (from_box - kHalfDiagonal >= limit) return from_box - kHalfDiagonal;
  if (from_box == 0 && shape_.distance_to(local) <= 0) return 0;
  double least = HUGE_VAL;
  Point from = axes.to_world(shape_.corners().back()) - centre;
  for (const Point corner : shape_.corners()) {
    const Point to = axes.to_world(corner) - centre;
    least = std::min(least, square_to_segment(from, to));
    from = to;
  }
  return least;
}

}  // namespace veer::lattice
