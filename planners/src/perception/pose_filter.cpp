#include "perception/pose_filter.hpp"

#include <algorithm>
#include <utility>

namespace veer::navigation {
namespace {

using sensing::minus;
using sensing::plus;
using sensing::scaled;

// Corrections that come within this many seconds of each other are noise.
constexpr double kNoisyFor = 3;
// A correction is too large for noise beyond these, and beyond four deviations. Metres, radians.
constexpr double kLargeShift = 0.1;
constexpr double kLargeTurn = 0.08;

bool is_within(Pose difference, double distance, double angle) {
  return norm(difference.position()) <= distance && std::abs(wrapped(difference.yaw)) <= angle;
}

}  // namespace

PoseFilter::Input PoseFilter::input_of(const RobotState& state) {
  const Pose odometry = state.odometry.value_or(Pose{NAN, NAN, NAN});
  return {state.time,
          state.pose,
          {state.velocity.linear, state.lateral_velocity, state.velocity.angular},
          odometry,
          is_finite(odometry)};
}

bool PoseFilter::is_jump(Pose difference) const {
  return !is_within(difference, jump_distance_, jump_angle_);
}

PoseFilter::Step PoseFilter::follow(const RobotState& state) {
  constexpr double kLongestStride = 100;
  const Input now = input_of(state);
  elapsed_ = now.time - last_.time;
  const Pose told = sensing::relative(last_.pose, now.pose);
  const Pose rolled = sensing::advanced({}, sensing::blended(last_.rate, now.rate, 0.5), elapsed_);
  const Pose measured = sensing::relative(last_.odometry, now.odometry);
  // Odometry jumps too, when its node is restarted.
  const bool has_odometry = last_.has_odometry && now.has_odometry &&
                            !(is_jump(minus(measured, rolled)) && is_jump(minus(measured, told)));
  Step step{.jumped = has_started_ && is_jump(minus(told, has_odometry ? measured : rolled))};
  const Pose motion = has_odometry  ? measured
                      : step.jumped ? rolled
                                    : motion_without_odometry(told, rolled, now);
  last_ = now;
  if (!std::exchange(has_started_, true) ||
      !(norm(motion.position()) + std::abs(motion.yaw) < kLongestStride)) {
    told_rate_ = believed_rate_ = now.rate;
    slip_rate_ = {};
    turn_variance_ = 0;
    corrected_at_ = noisy_until_ = -HUGE_VAL;
    trusted_from_ = now.time + 1;
    history_.restart(now.time, {}, now.rate);
    step.restarted = true;
    return step;
  }
  const Pose before = history_.newest();
  history_.add(now.time, sensing::composed(before, motion), plus(now.rate, slip_rate_));
  odometer_ += norm(motion.position()) + std::abs(motion.yaw);
  const Pose correction = sensing::relative(motion, told);
  if (!is_within(correction, std::max(kLargeShift, 6 * noise()), kLargeTurn) || step.jumped) {
    step.if_pushed = sensing::carrying(history_.newest(), sensing::composed(before, told));
  }
  if (!step.jumped && !is_within(correction, 1e-3, 1e-3)) note_correction(correction, now.time);
  return step;
}

// Wheels slip and a body has inertia, so a change of pose is motion if either could explain it.
Pose PoseFilter::motion_without_odometry(Pose told, Pose rolled, const Input& now) {
  constexpr double kRounding = 0.004;
  constexpr double kAcceleration = 5;          // The most that a floor's grip gives, m/s².
  constexpr double kAngularAcceleration = 14;  // rad/s².
  const double dt = elapsed_;
  if (!(dt > 1e-6)) return {};
  const Pose change = scaled(minus(now.rate, last_.rate), dt / 2);
  const auto fits_wheels = [&](Pose expected) {
    return is_within(minus(told, expected), kRounding + norm(change.position()) + dt * dt,
                     3 * kRounding + std::abs(change.yaw) + 4 * dt * dt);
  };
  const auto fits_inertia = [&](Pose rate) {
    return is_within(minus(told, scaled(rate, dt)), kRounding + kAcceleration * dt * dt,
                     kRounding + kAngularAcceleration * dt * dt);
  };
  const Pose slipped = plus(rolled, slip_rate_, dt);
  const bool is_motion = fits_wheels(rolled) || fits_wheels(slipped) ||
                         fits_inertia(believed_rate_) || fits_inertia(told_rate_);
  const double surprise = wrapped(told.yaw - slipped.yaw);
  Pose motion = told;
  if (is_motion) {
    turn_variance_ += 0.4 * (surprise * surprise - turn_variance_);
    slip_rate_ = scaled(minus(told, rolled), 1 / dt);
  } else {
    // A skidding robot's wheels say less about its turn than even a noisy fix does.
    const double unsure = turn_variance_ + change.yaw * change.yaw / 4;
    motion = slipped;
    motion.yaw += surprise * unsure / (unsure + std::max(2 * yaw_variance_, 1e-4));
    slip_rate_ = scaled(slip_rate_, 0.8);
  }
  told_rate_ = scaled(told, 1 / dt);
  believed_rate_ = scaled(motion, 1 / dt);
  return motion;
}

// A correction is the difference of two fixes, so it has twice their variance.
void PoseFilter::note_correction(Pose correction, double time) {
  constexpr int kLongestMemory = 20;
  trusted_from_ = time + kNoisyFor;
  if (time - std::exchange(corrected_at_, time) > kNoisyFor) {
    corrections_ = 0;
    return;
  }
  if (time >= noisy_until_) noisy_since_ = time;
  noisy_until_ = time + kNoisyFor;
  corrections_ = std::min(corrections_ + 1, kLongestMemory);
  // One real correction among the noise must not pass for more of it.
  const auto learn = [&](double& variance, double sample, double first) {
    const double most = corrections_ > 1 ? std::max(9 * variance, first * first) : first * first;
    variance += (std::min(sample, most) - variance) / corrections_;
  };
  learn(shift_variance_, sensing::square_of(correction.position()) / 4, kLargeShift / 2);
  learn(yaw_variance_, correction.yaw * correction.yaw / 2, kLargeTurn / 2);
}

void PoseFilter::settle(bool is_matched) {
  const double horizon = is_matched ? 2 : 0.7;  // Seconds over which fixes are averaged.
  pose_ = last_.pose;
  if (is_noisy()) {
    Pose offset = minus(sensing::composed(to_map_, history_.newest()), last_.pose);
    offset.yaw = wrapped(offset.yaw);
    const double shift = noise();
    const double turn = std::sqrt(yaw_variance_);
    if (is_within(offset, std::max(kLargeShift, 5 * shift), std::max(kLargeTurn, 5 * turn))) {
      const double averaged = std::min(horizon, last_.time - noisy_since_ + 0.4);
      offset = scaled(offset, averaged / (averaged + elapsed_));
      const double kept = std::min(1.0, 4 * shift / (norm(offset.position()) + 1e-12));
      const double most = 4 * std::max(turn, shift / 3);
      pose_ = plus(pose_, {offset.x * kept, offset.y * kept, std::clamp(offset.yaw, -most, most)});
    }
  }
  to_map_ = sensing::carrying(history_.newest(), pose_);
}

}  // namespace veer::navigation
