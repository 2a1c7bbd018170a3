#include "navigator/itinerary.hpp"

#include <algorithm>

namespace veer::navigation {

Itinerary::Itinerary(double tolerance) : tolerance_(tolerance) {
  constexpr std::size_t kUsualWaypoints = 64;
  waypoints_.reserve(kUsualWaypoints);
}

bool Itinerary::assign(std::span<const Waypoint> waypoints) {
  if (is_active_ && std::ranges::equal(waypoints, waypoints_)) return false;
  waypoints_.assign(waypoints.begin(), waypoints.end());
  reached_ = 0;
  is_active_ = !waypoints_.empty();
  waited_.reset();
  return true;
}

bool Itinerary::is_finite() const {
  return !is_active_ || std::ranges::all_of(waypoints_, [](const Waypoint& waypoint) {
    return veer::is_finite(waypoint.position) && std::isfinite(waypoint.heading.value_or(0));
  });
}

Goal Itinerary::goal(double pose_noise) const {
  constexpr double kSigmas = 2.5;
  constexpr double kCreep = 0.004;  // How far a robot that counts as at rest may still go.
  const Waypoint& waypoint = waypoints_[reached_];
  const double tolerance = waypoint.tolerance.value_or(tolerance_);
  const double doubt = kSigmas * pose_noise + std::min(kCreep, tolerance / 10);
  Goal goal{waypoint.position, waypoint.heading, tolerance - std::min(doubt, tolerance / 2)};
  if (reached_ + 1 < waypoints_.size() && !waypoint.heading && waypoint.wait == 0) {
    goal.next = waypoints_[reached_ + 1].position;
  }
  return goal;
}

bool Itinerary::wait(double seconds) {
  waited_ = waited_ ? *waited_ + seconds : 0;
  return *waited_ >= waypoints_[reached_].wait;
}

void Itinerary::move_on() {
  waited_.reset();
  is_active_ = ++reached_ < waypoints_.size();
}

}  // namespace veer::navigation
