#include "world/shapes.hpp"

#include <algorithm>
#include <numbers>

namespace veer {
namespace {

// How far along `direction` a ray from (0, 0) meets a segment; infinite if it does not.
double range_to_segment(Point direction, Point from, Point to) {
  const double slant = cross(direction, to - from);
  if (slant == 0) return HUGE_VAL;
  const double range = cross(from, to - from) / slant;
  const double along = cross(from, direction) / slant;
  return range >= 0 && along >= 0 && along <= 1 ? range : HUGE_VAL;
}

Point nearest_in_box(Point point, const Extent& box) {
  return {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)};
}

// From the corners of `a`, or from its centre if it is a disc, to `b`.
double gap_from_corners(const RobotBody& a, const RobotBody& b) {
  const std::span<const Point> corners = a.footprint->corners();
  double gap = gap_to_disc(b, a.pose.position(), a.footprint->inscribed_radius());
  const Axes axes(a.pose);
  for (const Point corner : corners) gap = std::min(gap, gap_to_disc(b, axes.to_world(corner), 0));
  return gap;
}

}  // namespace

RayFan::RayFan(Pose origin, double step, double reach, std::span<double> ranges)
    : origin_(origin), step_(step), reach_(reach), ranges_(ranges) {
  const double half = step * static_cast<double>(ranges.size() - 1) / 2;
  middle_ = unit_at(origin.yaw + half);
  half_span_ = unit_at(std::min(half, std::numbers::pi));
}

template <class Visit>
void RayFan::for_rays_at(Point centre, double radius, Visit&& visit) const {
  constexpr double kTurn = 2 * std::numbers::pi;
  const Point span = centre - origin_.position();
  // A sweep is cast a few rays at a time, and most discs lie clear of so narrow a wedge.
  const Point local{dot(middle_, span), std::abs(cross(middle_, span))};
  if (cross(half_span_, local) > radius) return;
  const double distance = norm(span);
  if (distance - radius > reach_) return;
  const double half_angle = distance > radius ? std::asin(radius / distance) : std::numbers::pi;
  const double bearing = bearing_to(origin_, centre);
  const auto rays = static_cast<double>(ranges_.size());
  for (const double middle : {bearing, bearing + kTurn}) {
    const auto first =
        static_cast<int>(std::clamp(std::ceil((middle - half_angle) / step_), 0.0, rays));
    for (int ray = first; ray < rays && ray * step_ <= middle + half_angle; ++ray) {
      visit(ray, ray * step_ - middle, distance);
    }
  }
}

void RayFan::end_on_disc(Point centre, double radius) {
  for_rays_at(centre, radius, [&](int ray, double angle, double distance) {
    const Point along = unit_at(angle) * distance;
    const double depth = std::sqrt(std::max(0.0, radius * radius - along.y * along.y));
    ranges_[ray] = std::min(ranges_[ray], distance > radius ? along.x - depth : 0);
  });
}

void RayFan::end_on_body(const RobotBody& body) {
  const std::span<const Point> corners = body.footprint->corners();
  const double radius = body.footprint->circumscribed_radius();
  if (corners.empty()) return end_on_disc(body.pose.position(), radius);
  const Point eye = Axes(body.pose).to_local(origin_.position());
  for_rays_at(body.pose.position(), radius, [&](int ray, double, double) {
    const Point direction = unit_at(origin_.yaw + ray * step_ - body.pose.yaw);
    Point before = corners.back();
    for (const Point corner : corners) {
      ranges_[ray] =
          std::min(ranges_[ray], range_to_segment(direction, before - eye, corner - eye));
      before = corner;
    }
  });
}

RayCrossing cross_box(Point from, Point direction, const Extent& box) {
  RayCrossing crossing{0, HUGE_VAL};
  for (const auto axis : {&Point::x, &Point::y}) {
    const double low = box.min.*axis - from.*axis;
    const double high = box.max.*axis - from.*axis;
    if (direction.*axis == 0) {
      if (low > 0 || high < 0) return {HUGE_VAL, 0};
      continue;
    }
    const double a = low / direction.*axis;
    const double b = high / direction.*axis;
    crossing = {std::max(crossing.enters, std::min(a, b)),
                std::min(crossing.leaves, std::max(a, b))};
  }
  return crossing;
}

double gap_to_disc(const RobotBody& body, Point centre, double radius) {
  return body.footprint->distance_to(Axes(body.pose).to_local(centre)) - radius;
}

// Two outlines that are apart are nearest at a corner of one. A disc is nearest towards its centre.
double gap_to_box(const RobotBody& body, const Extent& box, const Axes& axes) {
  const Axes robot(body.pose);
  const auto gap_to = [&](Point point) {
    return body.footprint->distance_to(robot.to_local(axes.to_world(point)));
  };
  double gap = gap_to(nearest_in_box(axes.to_local(body.pose.position()), box));
  const std::span<const Point> corners = body.footprint->corners();
  if (corners.empty()) return gap;
  for (const Point corner :
       {box.min, box.max, Point{box.min.x, box.max.y}, Point{box.max.x, box.min.y}}) {
    gap = std::min(gap, gap_to(corner));
  }
  Point before = axes.to_local(robot.to_world(corners.back()));
  for (const Point own : corners) {
    const Point corner = axes.to_local(robot.to_world(own));
    const RayCrossing edge = cross_box(before, corner - before, box);
    const bool crosses = edge.enters <= std::min(edge.leaves, 1.0);
    gap = std::min(gap, crosses ? 0 : norm(corner - nearest_in_box(corner, box)));
    before = corner;
  }
  return gap;
}

double gap_between(const RobotBody& a, const RobotBody& b) {
  return std::min(gap_from_corners(a, b), gap_from_corners(b, a));
}

}  // namespace veer
