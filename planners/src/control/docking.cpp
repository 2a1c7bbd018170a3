#include "control/docking.hpp"

namespace veer::navigation {
namespace {

// Shares of the heading's tolerance: a turn goes on until the first, and the second is accepted.
constexpr double kTurnUntil = 0.4;
constexpr double kTurnedEnough = 0.75;

}  // namespace

void Docking::update(const Vehicle& vehicle, const Goal& goal, Point aim) {
  constexpr double kClosestAim = 0.004;
  constexpr double kPushed = 0.1;  // Metres outside the tolerance, at which waiting is no use.
  const double miss = norm(vehicle.pose().position() - goal.position);
  const Point rest = vehicle.resting_pose().position();
  if (vehicle.is_at_rest()) {
    in_place_ = miss <= goal.tolerance;
  } else if (in_place_) {
    in_place_ = std::min(miss, norm(rest - goal.position)) <= goal.tolerance + kPushed;
  } else {
    const double spare = goal.tolerance - norm(aim - goal.position);
    in_place_ = norm(rest - aim) <= std::max(spare / 2, kClosestAim);
  }
}

Twist Docking::control(const Vehicle& vehicle, const Goal& goal) const {
  if (!goal.heading || !vehicle.model().spins() || has_arrived(vehicle, goal)) return {};
  const bool is_turning = vehicle.last_demand().angular != 0;
  if (faces(vehicle.resting_pose(), goal, is_turning ? kTurnUntil : kTurnedEnough) &&
      !vehicle.is_at_rest()) {
    return {};
  }
  return {0, vehicle.rate_to_turn(wrapped(*goal.heading - vehicle.leading_pose().yaw))};
}

bool Docking::has_arrived(const Vehicle& vehicle, const Goal& goal) const {
  return in_place_ && vehicle.is_at_rest() && faces(vehicle.pose(), goal, kTurnedEnough);
}

bool Docking::faces(Pose pose, const Goal& goal, double share) const {
  return !goal.heading || std::abs(wrapped(*goal.heading - pose.yaw)) <= share * heading_tolerance_;
}

}  // namespace veer::navigation
