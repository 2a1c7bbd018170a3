#pragma once

// Distances between plain shapes, and along rays to them.

#include <span>

#include "config/scenario/mover.hpp"
#include "core/plane.hpp"
#include "world/walker.hpp"

namespace veer {

// The rays of a lidar: ray i leaves `origin` at its yaw + i × `step`, which is positive.
class RayFan {
 public:
  // It shortens `ranges`, which must outlive it.
  RayFan(Pose origin, double step, double reach, std::span<double> ranges);

  void end_on_disc(Point centre, double radius);
  void end_on_body(const RobotBody& body);

 private:
  // Calls `visit(ray, angle from the centre, distance to the centre)` for the rays that meet a
  // disc.
  template <class Visit>
  void for_rays_at(Point centre, double radius, Visit&& visit) const;

  Pose origin_;
  double step_;
  double reach_;
  std::span<double> ranges_;
  Point middle_;     // The direction halfway between the first ray and the last.
  Point half_span_;  // The cosine and sine of the angle from there to either.
};

// The stretch of a ray that lies over a box. It is empty if `enters` > `leaves`.
struct RayCrossing {
  double enters;
  double leaves;
};
RayCrossing cross_box(Point from, Point direction, const Extent& box);

// Each is 0 or below at a touch.
double gap_to_disc(const RobotBody& body, Point centre, double radius);
// `box` is along `axes`, which count in metres.
double gap_to_box(const RobotBody& body, const Extent& box, const Axes& axes);
double gap_between(const RobotBody& a, const RobotBody& b);

}  // namespace veer
