#include "control/recovery/manoeuvre.hpp"

#include <algorithm>

namespace veer::navigation {

void Manoeuvre::append(Arc arc) {
  if (count_ == arcs_.size()) return;
  if (count_ > 0) {
    Arc& last = arcs_[count_ - 1];
    const Point before{last.distance, last.turn};
    const Point added{arc.distance, arc.turn};
    if (last.sideways * arc.sideways > 0 ||
        (dot(before, added) > 0 && std::abs(cross(before, added)) < 1e-9)) {
      last = {last.distance + arc.distance, last.turn + arc.turn, last.sideways + arc.sideways};
      return;
    }
  }
  arcs_[count_++] = arc;
}

Wish Manoeuvre::drive(const Vehicle& vehicle, double top_speed) {
  constexpr double kNearEnough = 0.004;  // Metres, at the outline.
  constexpr double kWalkingPace = 0.3;   // m/s.
  constexpr double kHeadingGain = 5;     // Radians of turn a metre, for a radian of error.
  constexpr double kSidewaysGain = 8;    // The same, for a metre.
  const Arc arc = arcs_[current_];
  const Pose pose =
      Axes(vehicle.odometry()).to_world(relative_to(vehicle.pose(), vehicle.leading_pose()));
  const Pose error = relative_to(after(from_, arc, part_), pose);
  part_ += arc.sideways != 0   ? error.y / arc.sideways
           : arc.distance == 0 ? error.yaw / arc.turn
                               : error.x / arc.distance;
  const double left = 1 - part_;
  if (left * arc.sweep(vehicle.body().radius()) < kNearEnough) {
    from_ = after(from_, arc);
    part_ = 0;
    ++current_;
    return {{}, margin_};
  }

  const DriveLimits& limits = vehicle.limits();
  if (arc.sideways != 0) {
    const double pace =
        std::min({top_speed, kWalkingPace, vehicle.speed_to_reach(left * arc.length())});
    return {{-pace * kHeadingGain * error.x, -pace * kHeadingGain * error.yaw,
             std::copysign(pace, arc.sideways)},
            margin_};
  }
  const double fastest =
      std::min({top_speed, kWalkingPace, arc.distance < 0 ? limits.reverse_speed : limits.speed,
                vehicle.speed_to_reach(left * std::abs(arc.distance))});
  const double quickest =
      std::min(limits.turn_rate / 2, std::abs(vehicle.rate_to_turn(left * arc.turn)));
  const double seconds = std::max(arc.distance == 0 ? 0 : std::abs(arc.distance) / fastest,
                                  arc.turn == 0 ? 0 : std::abs(arc.turn) / quickest);
  const double speed = arc.distance / seconds;
  const Pose off = relative_to(after(from_, arc, part_), pose);
  const double correction =
      std::abs(speed) * kHeadingGain * off.yaw + speed * kSidewaysGain * off.y;
  return {vehicle.on_arc({speed, arc.turn / seconds - correction}), margin_};
}

}  // namespace veer::navigation
