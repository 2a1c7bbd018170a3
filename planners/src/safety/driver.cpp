#include "safety/driver.hpp"

#include <algorithm>

#include "core/plane.hpp"

namespace veer::navigation {
namespace {

constexpr double kSecondsBeforeRecovery = 0.25;
constexpr double kManoeuvreShare = 0.25;  // Of the top speed and turn rate.

}  // namespace

void Driver::reset() {
  blocked_for_ = 0;
  manoeuvre_ = {};
}

DriveCommand Driver::drive(Wish wish, Pose pose, Velocity last) {
  if (blocked_for_ > kSecondsBeforeRecovery && last == Velocity{}) {
    blocked_for_ = 0;
    manoeuvre_ = make_room(pose, wish.target);
  }
  if (manoeuvre_.seconds > 0) return recover(last);

  const Velocity command = within_limits(wish.velocity, last);
  if (guard_.allows(command)) {
    blocked_for_ = std::max(0.0, blocked_for_ - options_.period / 2);
    return {command, DriveStatus::kDriving};
  }
  const std::optional<Velocity> safe =
      blocked_for_ > kSecondsBeforeRecovery ? std::nullopt : nearest_safe(wish.velocity, last);
  if (!safe) blocked_for_ += options_.period;
  return {safe.value_or(model_.braked(last, options_.period)), DriveStatus::kDriving,
          DriveReason::kObstacle};
}

// If the turn cannot build up in time, the speed waits for it, so that the arc is kept.
Velocity Driver::within_limits(Velocity wanted, Velocity last) const {
  const double turn = model_.approach(last, wanted, options_.period).angular;
  if (wanted.linear > last.linear && std::abs(turn) < std::abs(wanted.angular)) {
    wanted.linear = std::max(last.linear, wanted.linear * turn / wanted.angular);
  }
  return model_.approach(last, wanted, options_.period);
}

// Slower on the same arc, then bent a little to either side.
std::optional<Velocity> Driver::nearest_safe(Velocity wanted, Velocity last) const {
  const double size = std::max(options_.footprint.circumscribed_radius(), 0.1);
  const double turn_rate = options_.limits.turn_rate;
  for (const double bend : {0.0, 0.3, -0.3, 0.7, -0.7}) {
    for (const double share : {0.7, 0.45, 0.25, 0.12}) {
      const double turn = share * (wanted.angular + bend * wanted.linear / size);
      const Velocity command =
          within_limits({share * wanted.linear, std::clamp(turn, -turn_rate, turn_rate)}, last);
      if (guard_.allows(command)) return command;
    }
  }
  return std::nullopt;
}

// The best arc ends with room to turn on the spot, facing the target.
Driver::Manoeuvre Driver::make_room(Pose pose, Point target) const {
  const DriveLimits& limits = options_.limits;
  const double size = std::max(options_.footprint.circumscribed_radius(), 0.1);
  const double ample = 1.3 * size + options_.safety_margin;
  Manoeuvre best;
  double best_score = -HUGE_VAL;
  for (const double top : {-limits.reverse_speed, kManoeuvreShare * limits.speed}) {
    if (top == 0) continue;
    for (const double turn : {0.0, 0.25, -0.25, 0.6, -0.6, 1.2, -1.2}) {
      const double distance = std::copysign(std::min(0.7 * size, 0.5), top);
      const double part = guard_.safe_part(distance, turn);
      const Pose end = after_arc(pose, distance * part, turn * part);
      const double score = guard_.room_at(end.position(), ample) / size -
                           0.1 * std::abs(bearing_to(end, target)) + 0.1 * part;
      if (part == 0 || score <= best_score) continue;
      const double seconds =
          std::max(distance / top, std::abs(turn) / (kManoeuvreShare * limits.turn_rate));
      best = {{distance / seconds, turn / seconds}, seconds * part};
      best_score = score;
    }
  }
  return best;
}

DriveCommand Driver::recover(Velocity last) {
  // Both parts ramp up together, so that the robot stays on the arc that was checked.
  const Velocity missing{manoeuvre_.velocity.linear - last.linear,
                         manoeuvre_.velocity.angular - last.angular};
  const Velocity left = model_.braked(missing, options_.period);
  Velocity command{manoeuvre_.velocity.linear - left.linear,
                   manoeuvre_.velocity.angular - left.angular};
  manoeuvre_.seconds -= options_.period;
  if (!guard_.allows(command)) {
    manoeuvre_ = {};
    command = model_.braked(last, options_.period);
  }
  return {command, DriveStatus::kRecovering, DriveReason::kObstacle};
}

}  // namespace veer::navigation
