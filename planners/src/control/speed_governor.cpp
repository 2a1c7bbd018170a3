#include "control/speed_governor.hpp"

#include <algorithm>

namespace veer::navigation {

void SpeedGovernor::set_zones(const SpeedZones* zones) {
  if (zones != nullptr) {
    zones_.emplace(*zones);
  } else {
    zones_.reset();
  }
}

// Zones are looked for along the route, and straight ahead for a robot that has left it.
double SpeedGovernor::top_speed(const Vehicle& vehicle, const Route& route) const {
  constexpr double kLeastSight = 0.2;
  constexpr int kMostSamples = 200;
  const double sight = std::max(sight_ - vehicle.body().radius(), kLeastSight);
  double top = std::min({vehicle.limits().speed, limit_, vehicle.speed_to_reach(sight)});
  if (!zones_) return top;

  top = std::min(top, zones_->limit_at(vehicle.pose().position()));
  const Motion next = vehicle.next();
  const double stride = std::clamp(zones_->resolution(), 0.02, 0.1);
  const double early = stride + vehicle.response().lag * std::abs(next.velocity.linear);
  const Point ahead = unit_at(next.pose.yaw) * std::copysign(1, next.velocity.linear);
  for (int i = 0; i < kMostSamples && vehicle.speed_to_reach(i * stride - early) < top; ++i) {
    double limit = zones_->limit_at(next.pose.position() + ahead * (i * stride));
    if (!route.empty()) limit = std::min(limit, zones_->limit_at(route.point_at(i * stride)));
    if (limit < top) top = std::min(top, vehicle.speed_to_reach(i * stride - early, limit));
  }
  return top;
}

}  // namespace veer::navigation
