#include "safety/encounter.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

constexpr double kHarmlessSpeed = 0.03;  // m/s.
constexpr double kStrayingSpeed = 0.15;  // How fast a mover may leave its predicted way.

// How fast `motion` closes on the tracks that are within `margin` of it, `time` from now.
double closing_at(const Body& body, const Motion& motion, double time,
                  std::span<const Track> tracks, double margin) {
  const Axes robot(motion.pose);
  double worst = 0;
  for (const Track& track : tracks) {
    const Point local = robot.to_local(track.position + track.velocity * time);
    const double near = track.radius + margin + kStrayingSpeed * time;
    if (body.least_distance_to(local) > near) continue;
    const double distance = body.footprint().distance_to(local);
    if (distance > near) continue;
    constexpr double kNudge = 1e-3;  // Seconds.
    const Point nudge = Point{motion.velocity.linear, motion.velocity.lateral} * kNudge;
    worst = std::max(worst, (distance - body.footprint().distance_to(local - nudge)) / kNudge);
  }
  return worst > kHarmlessSpeed ? worst : 0;
}

// `command` is held for `seconds`, and the robot then brakes.
double closing_after(const Vehicle& vehicle, Twist command, double seconds,
                     std::span<const Track> tracks, double margin) {
  constexpr double kStride = 0.05;
  constexpr int kMostSteps = 400;
  const MotionModel& model = vehicle.model();
  Motion motion = vehicle.next();
  for (int step = 1; step < kMostSteps; ++step) {
    const double time = step * kStride;
    const bool holds = time < seconds + kStride / 2 || step == 1;
    if (!holds && motion.velocity.speed() <= kHarmlessSpeed) break;
    motion = model.driven(motion, holds ? command : model.braked(motion.drive(), kStride), kStride);
    const double closing =
        closing_at(vehicle.body(), motion, vehicle.response().delay + time, tracks, margin);
    if (closing > 0) return closing;
  }
  return 0;
}

}  // namespace

double closing_speed(const Vehicle& vehicle, Twist command, std::span<const Track> tracks,
                     double margin) {
  // Braking in front of someone can be worse than clearing their way first.
  constexpr double kSecondsToGetClear = 0.5;
  if (tracks.empty()) return 0;
  const double hold = vehicle.clock().hold();
  const double braking = closing_after(vehicle, command, hold, tracks, margin);
  if (braking == 0) return 0;
  return std::min(braking,
                  closing_after(vehicle, command, hold + kSecondsToGetClear, tracks, margin));
}

}  // namespace veer::navigation
