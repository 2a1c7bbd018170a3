#pragma once

// How a batch of plans moves, one in each lane. It is MotionModel::driven(), under the steering of
// the plans' legs.

#include <cmath>

#include "control/predictive/rollouts.hpp"

namespace veer::navigation {

// Near steps are shorter, where accuracy matters most.
constexpr float seconds_of_step(int step) { return step < kRolloutSteps / 2 ? 0.1F : 0.15F; }

template <class F>
struct LanePoint {
  F x, y;
};

template <class F>
struct LaneMotion {
  LanePoint<F> position;
  LanePoint<F> facing;
  F speed;

  [[nodiscard]] VEER_LANES LanePoint<F> to_local(const F& x, const F& y) const {
    const F dx = x - position.x;
    const F dy = y - position.y;
    return {facing.x * dx + facing.y * dy, facing.x * dy - facing.y * dx};
  }
};

template <class F>
class LaneDriver {
 public:
  struct Command {
    F speed, turn_rate;
    F lateral{};
  };

  VEER_LANES LaneDriver(const RolloutScene& scene, const MotionPlan* plans)
      : scene_(scene),
        motion_{{F{}, F{}},
                {F{} + scene.start.facing.x, F{} + scene.start.facing.y},
                F{} + scene.start.speed},
        turn_rate_(F{} + scene.start.turn_rate),
        drive_{F{} + scene.start.drive_speed, F{} + scene.start.drive_turn_rate},
        acceleration_(F{} + scene.start.acceleration),
        lateral_(F{} + scene.start.lateral) {
    for (int lane = 0; lane < lanes::kCount<F>; ++lane) {
      for (std::size_t i = 0; i < legs_.size(); ++i) {
        const Leg& leg = plans[lane][i];
        legs_[i].until[lane] = leg.until;
        legs_[i].speed[lane] =
            leg.speed * (leg.speed < 0 ? scene.drive.reverse_speed : scene.drive.top_speed);
        legs_[i].lookahead[lane] = leg.lookahead;
        if (leg.lookahead > 0) continue;
        legs_[i].aim.x[lane] = static_cast<float>(std::cos(double{leg.heading}));
        legs_[i].aim.y[lane] = static_cast<float>(std::sin(double{leg.heading}));
      }
    }
  }

  [[nodiscard]] VEER_LANES const LaneMotion<F>& motion() const { return motion_; }
  [[nodiscard]] VEER_LANES const F& turn_rate() const { return turn_rate_; }

  // `progress` is how much nearer the goal each lane has come, and `left` what remains.
  VEER_LANES Command steer(float time, const F& progress, const F& left) {
    using namespace lanes;
    const RolloutDrive& limits = scene_.drive;
    const LaneLeg leg = leg_at(time);
    const auto follows = leg.lookahead > 0;
    const LanePoint<F> route = way_to_route(most(leg.lookahead, 1.0F), progress);
    const LanePoint<F> aim{follows ? route.x : leg.aim.x, follows ? route.y : leg.aim.y};
    const F error = angle_to(aim) - turn_rate_ * limits.turn_lag;
    const F size = magnitude(error);
    const F wanted =
        least(least(size * limits.steering_gain, root(size * limits.angular_acceleration)),
              limits.turn_rate);
    // The tyres have only so much grip for changing both speed and direction.
    const F spare = 1 - least(magnitude(acceleration_) * (0.3F / limits.acceleration), 0.3F);
    // A fast spin must wait until the body has stopped, or it will not stop.
    const F sliding = most(-acceleration_, 0.0F) * limits.slide_seconds;
    const F rate =
        least(wanted, spare * limits.grip / most(magnitude(motion_.speed) + sliding, 0.01F));
    // On the route, the speed gives way to the turn.
    const F aligned = least(leg.speed * within(1.35F - 1.35F * size, 0.0F, 1.0F),
                            limits.grip / most(wanted, 0.01F));
    const F coasting = most(left - motion_.speed * limits.lag, 0.0F);
    const F ending = root(coasting * limits.acceleration + limits.end_speed * limits.end_speed);
    const Command command{least(follows ? aligned : leg.speed, ending), with_sign(rate, error)};
    if (limits.curvature > 0) return as_a_car(command, least(leg.speed, ending));
    return limits.lateral_speed > 0 ? with_slide(command, aim, least(leg.speed, ending)) : command;
  }

  // Lanes that are not `moving` stand still. Returns how far each went.
  VEER_LANES F drive(const Command& command, float seconds, const lanes::Ints<F>& moving) {
    using namespace lanes;
    const RolloutDrive& limits = scene_.drive;
    const F missing = command.speed - drive_.speed;
    const F slope =
        missing * drive_.speed < 0 ? all<F>(limits.braking) : all<F>(limits.acceleration);
    const F wanted = least(least(magnitude(missing) * (1 / seconds), slope),
                           root(magnitude(missing) * (1.3F * limits.jerk)));
    acceleration_ = within(with_sign(wanted, missing), acceleration_ - limits.jerk * seconds,
                           acceleration_ + limits.jerk * seconds);
    const float most_change = limits.angular_acceleration * seconds;
    const Command before{motion_.speed, turn_rate_};
    drive_ = {
        drive_.speed + acceleration_ * seconds,
        within(command.turn_rate, drive_.turn_rate - most_change, drive_.turn_rate + most_change)};
    motion_.speed += (drive_.speed - motion_.speed) * (seconds / (seconds + limits.lag));
    turn_rate_ += (drive_.turn_rate - turn_rate_) * (seconds / (seconds + limits.turn_lag));
    motion_.speed = moving ? motion_.speed : F{};
    const F distance = moving ? (before.speed + motion_.speed) * (seconds / 2) : F{};
    F half_turn = moving ? (before.turn_rate + turn_rate_) * (seconds / 4) : F{};
    if (limits.curvature > 0) {
      const F most_turn = magnitude(distance) * (limits.curvature / 2);
      half_turn = within(half_turn, -most_turn, most_turn);
    }
    turn(half_turn);
    if (limits.lateral_speed > 0) slide(command.lateral, seconds, moving);
    motion_.position.x += motion_.facing.x * distance;
    motion_.position.y += motion_.facing.y * distance;
    turn(half_turn);
    return magnitude(distance);
  }

  // How far each lane must turn to face the route.
  VEER_LANES F bearing_to_route(const F& progress) {
    return angle_to(way_to_route(lanes::all<F>(2), progress));
  }

 private:
  struct LaneLeg {
    F until, speed, lookahead;
    LanePoint<F> aim;
  };

  // It turns only as it rolls, so it does not slow to nothing for a turn.
  [[nodiscard]] VEER_LANES Command as_a_car(const Command& command, const F& pace) const {
    using namespace lanes;
    const F speed = pace > 0 ? most(command.speed, pace * 0.4F) : command.speed;
    const F sharpest = magnitude(speed) * scene_.drive.curvature;
    return {speed, within(command.turn_rate, -sharpest, sharpest)};
  }

  // It sets off towards `aim` before it has turned that way.
  [[nodiscard]] VEER_LANES Command with_slide(const Command& command, const LanePoint<F>& aim,
                                              const F& pace) const {
    using namespace lanes;
    const float top = scene_.drive.lateral_speed;
    const F ahead = most(motion_.facing.x * aim.x + motion_.facing.y * aim.y, 0.0F);
    const F aside = (motion_.facing.x * aim.y - motion_.facing.y * aim.x) * most(pace, 0.0F);
    const F speed = pace > 0 ? least(command.speed, pace * ahead) : command.speed;
    const F widest = scene_.drive.sees_aside ? all<F>(top) : within(speed, 0.0F, top);
    return {speed, command.turn_rate, within(aside, -widest, widest)};
  }

  VEER_LANES void slide(const F& wanted, float seconds, const lanes::Ints<F>& moving) {
    const float most_change = scene_.drive.acceleration * seconds / 2;
    const F before = lateral_;
    lateral_ = lanes::within(wanted, before - most_change, before + most_change);
    const F sideways = moving ? (before + lateral_) * (seconds / 2) : F{};
    motion_.position.x -= motion_.facing.y * sideways;
    motion_.position.y += motion_.facing.x * sideways;
  }

  [[nodiscard]] VEER_LANES LaneLeg leg_at(float time) const {
    LaneLeg leg = legs_[2];
    for (int i = 1; i >= 0; --i) {
      const auto holds = legs_[i].until > time;
      leg.speed = holds ? legs_[i].speed : leg.speed;
      leg.lookahead = holds ? legs_[i].lookahead : leg.lookahead;
      leg.aim.x = holds ? legs_[i].aim.x : leg.aim.x;
      leg.aim.y = holds ? legs_[i].aim.y : leg.aim.y;
    }
    return leg;
  }

  // A unit vector. Each lane's place on the route only ever moves on.
  VEER_LANES LanePoint<F> way_to_route(const F& lookahead, const F& progress) {
    using namespace lanes;
    const RolloutDrive& limits = scene_.drive;
    along_ = most(along_, progress);
    const F ahead =
        lookahead * (limits.least_lookahead + magnitude(motion_.speed) * limits.lookahead_seconds);
    const auto last = static_cast<float>(scene_.route_x.size() - 1);
    const auto index = truncated(least((along_ + ahead) * (1 / scene_.route_spacing) + 0.5F, last));
    const LanePoint<F> span{gather<F>(scene_.route_x.data(), index) - motion_.position.x,
                            gather<F>(scene_.route_y.data(), index) - motion_.position.y};
    const F length = root(span.x * span.x + span.y * span.y + 1e-8F);
    along_ += most(ahead * 0.8F - length, 0.0F);
    return {span.x / length, span.y / length};
  }

  // From the chord between two unit vectors: exact for small angles, and rising all the way to π.
  [[nodiscard]] VEER_LANES F angle_to(const LanePoint<F>& aim) const {
    const F dx = aim.x - motion_.facing.x;
    const F dy = aim.y - motion_.facing.y;
    const F square = dx * dx + dy * dy;
    return lanes::with_sign(lanes::root(square) * (1 + 0.03F * square * square),
                            motion_.facing.x * aim.y - motion_.facing.y * aim.x);
  }

  VEER_LANES void turn(const F& angle) {
    const F square = angle * angle;
    const F cosine = 1 - square * (0.5F - square * (1.0F / 24));
    const F sine = angle * (1 - square * (1.0F / 6));
    const LanePoint<F> before = motion_.facing;
    motion_.facing = {before.x * cosine - before.y * sine, before.x * sine + before.y * cosine};
  }

  const RolloutScene& scene_;
  std::array<LaneLeg, 3> legs_{};
  LaneMotion<F> motion_;
  F turn_rate_;
  Command drive_;
  F acceleration_;
  F lateral_;
  F along_{};
};

}  // namespace veer::navigation
