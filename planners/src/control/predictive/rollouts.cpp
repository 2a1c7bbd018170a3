// The cost of a rollout is in seconds: how much later the robot will arrive, and what it is worth
// to be spared a risk or a discomfort.

#include "control/predictive/rollouts.hpp"

#include "control/predictive/rollout_gaps.hpp"
#include "safety/guard.hpp"

namespace veer::navigation {
namespace {

// Progress counts at every moment, so sooner is better, and once more at the horizon.
constexpr float kFinalProgress = 0.5F;
constexpr float kFinalBearing = 0.5F;
constexpr float kNearWall = 3;
constexpr float kSkidSeconds = 0.08F;
constexpr float kSkidAlways = 0.7F;  // The share of that room which is not up for trade.
constexpr float kSkidOnset = 1.3F;   // m/s: wheels that steer by skidding drift in slow bends too.
constexpr float kHitWall = 4;
constexpr float kReversing = 1.1F;  // More than it gains: the robot backs only to make room.
constexpr float kReversingAmongMovers = 0.6F;
constexpr float kTurning = 0.1F;
constexpr float kChangeOfTurn = 0.05F;
constexpr float kChangeOfSpeed = 0.15F;
constexpr float kChangeOfPace = 0.03F;
constexpr float kTouch = 11;
// Seconds. A later risk is less sure, and can still be avoided.
constexpr float kTouchHalfLife = 1;
constexpr float kDrivingAt = 2.2F;
constexpr float kCrowding = 2;  // For each second and metre of intrusion, times the space cubed.
constexpr float kWrongSide = 0.3F;
constexpr float kTurningBack = 1;
constexpr float kTurningBackSpeed = 1;  // m/s.
constexpr float kTrendSeconds = 0.6F;   // For how long a mover may keep up its acceleration.
constexpr float kTrendReach = 1.3F;     // The estimate lags, so the truth may be more.
constexpr float kSlackSeconds = 0.08F;
constexpr float kPuttingOff = 1.2F;
constexpr float kStepAsideSoon = 0.5F;  // A share of that.
constexpr int kSoonStep = 9;
constexpr auto kSoonSeconds = (kSoonStep + 1) * seconds_of_step(0);

template <class F>
using LanePath = std::array<LaneMotion<F>, kRolloutSteps>;

template <class F>
struct LaneResult {
  F cost{};
  typename LaneDriver<F>::Command first{};
  F ends_at = F{} + 2 * kHorizonSeconds;  // When it passes through the route's end.
};

// Returns the cost of being `gap` from a wall. A lane that is nearer than the guard allows stops.
template <class F>
VEER_LANES F wall_cost(const RolloutScene& scene, const F& gap, const F& speed, const F& turn_rate,
                       float time, float seconds, lanes::Ints<F>& moving) {
  using namespace lanes;
  constexpr float kFieldError = 0.005F;
  const F share = speed * (1 / scene.drive.top_speed);
  // In a hard bend or a fast spin, the tyres may let go.
  const F rim = magnitude(turn_rate) * scene.body.half_size.x;
  const F skid = (speed * (speed + kSkidOnset) + rim * rim) * magnitude(turn_rate) *
                 (kSkidSeconds / scene.drive.sure_grip);
  const F depth =
      most(1 - (gap - scene.margin - skid) / (kCushionAtRest + speed * kCushionSeconds), 0.0F);
  const F needed = least(speed * static_cast<float>(Guard::kMarginSeconds) + scene.margin,
                         most(speed * 0.05F, scene.start_gap - kFieldError));
  const auto hits = moving & (gap < needed + skid * kSkidAlways);
  const F cost = (moving ? depth * depth * (share + 0.05F) * (kNearWall * seconds) : F{}) +
                 (hits ? (share + skid + 0.02F) * (kHitWall / (1 + time * time)) : F{});
  moving &= ~hits;
  return cost;
}

// Drives the plans among what stands still.
template <class F>
VEER_LANES LaneResult<F> drive_plans(const RolloutScene& scene, const MotionPlan* plans,
                                     LanePath<F>& path) {
  using namespace lanes;
  const RolloutDrive& limits = scene.drive;
  const float per_metre = 1 / limits.top_speed;
  const float farthest = scene.margin + kCushionAtRest + kCushionSeconds * limits.top_speed;
  const float reversing = scene.movers.empty() ? kReversing : kReversingAmongMovers;
  const CostToGo& field = *scene.cost_to_go;
  const F at_start = field.at(all<F>(scene.offset.x), all<F>(scene.offset.y)).left;
  LaneDriver<F> driver(scene, plans);
  LaneResult<F> result;
  Ints<F> moving = F{} == 0;
  F left = at_start;
  float time = 0;
  for (int step = 0; step < kRolloutSteps; ++step) {
    const float seconds = seconds_of_step(step);
    const auto command = driver.steer(time + seconds / 2, at_start - left, left);
    if (step == 0) result.first = command;
    const F speed_before = driver.motion().speed;
    const F distance = driver.drive(command, seconds, moving);
    const F speeding_up = (driver.motion().speed - speed_before) * (1 / seconds);
    result.cost += magnitude(speeding_up) * (kChangeOfSpeed * seconds * per_metre);
    if (step == 0) {
      result.cost +=
          magnitude(speeding_up - scene.start.acceleration) * (kChangeOfPace / limits.acceleration);
    }
    const LaneMotion<F>& motion = path[step] = driver.motion();
    time += seconds;
    const F gap = gap_to_obstacles(scene, motion, moving, farthest);
    result.cost +=
        wall_cost(scene, gap, magnitude(motion.speed), driver.turn_rate(), time, seconds, moving);
    const auto ground =
        field.at(motion.position.x + scene.offset.x, motion.position.y + scene.offset.y);
    left = moving ? ground.left : left;
    if (limits.end_speed > 0) {
      const auto passes = moving & (left < most(distance, field.cell()));
      left = passes ? F{} : left;
      result.ends_at = passes ? all<F>(time) : result.ends_at;
      moving &= ~passes;
    }
    const F turning = moving ? driver.turn_rate() * (1 / limits.turn_rate) : F{};
    const F toll = ground.toll + (motion.speed < 0 ? all<F>(reversing) : F{});
    result.cost += ((left - at_start) * (seconds / kHorizonSeconds) + toll * distance) * per_metre +
                   turning * turning * (kTurning * seconds);
  }
  const F bearing = magnitude(driver.bearing_to_route(at_start - left)) * least(left, 1.0F);
  const F change = (result.first.turn_rate - scene.start.last_turn_rate) * (1 / limits.turn_rate);
  result.cost += (left - at_start) * (kFinalProgress * per_metre) +
                 bearing * (kFinalBearing / limits.turn_rate) + magnitude(change) * kChangeOfTurn;
  return result;
}

// At `time`, a mover is between where its velocity takes it and where its acceleration does. This
// is the place on that line which is nearest to the robot, in the robot's frame.
template <class F>
VEER_LANES LanePoint<F> nearest_place(const RolloutMover& mover, const LaneMotion<F>& motion,
                                      float time) {
  using namespace lanes;
  const NearPoint steady{mover.position.x + mover.velocity.x * time,
                         mover.position.y + mover.velocity.y * time};
  const float speeding = std::min(time, kTrendSeconds);
  const float reach = kTrendReach * speeding * (time - speeding / 2);
  const NearPoint line{mover.acceleration.x * reach, mover.acceleration.y * reach};
  const F along = (motion.position.x - steady.x) * line.x + (motion.position.y - steady.y) * line.y;
  const F part = within(along * (1 / (line.x * line.x + line.y * line.y + 1e-9F)), 0.0F, 1.0F);
  return motion.to_local(steady.x + part * line.x, steady.y + part * line.y);
}

// How far the robot may fall short of each place. Tyres slip in a hard dodge, so that grows with
// the change of velocity.
template <class F>
VEER_LANES std::array<F, kRolloutSteps> slack_of(const RolloutScene& scene,
                                                 const LanePath<F>& path) {
  const RolloutStart& start = scene.start;
  std::array<F, kRolloutSteps> slack;
  for (int step = 0; step < kRolloutSteps; ++step) {
    const F x = path[step].facing.x * path[step].speed - start.facing.x * start.speed;
    const F y = path[step].facing.y * path[step].speed - start.facing.y * start.speed;
    slack[step] = lanes::root(x * x + y * y) * kSlackSeconds;
  }
  return slack;
}

// The worst risk of touching `mover`, and the time spent in its personal space.
template <class F>
VEER_LANES F mover_cost(const RolloutScene& scene, const RolloutMover& mover,
                        const LanePath<F>& path, const std::array<F, kRolloutSteps>& slack,
                        const F& ends_at) {
  using namespace lanes;
  F worst{};
  F crowding{};
  float time = 0;
  for (int step = 0; step < kRolloutSteps; ++step) {
    const float seconds = seconds_of_step(step);
    time += seconds;
    const LaneMotion<F>& motion = path[step];
    const LanePoint<F> local = nearest_place(mover, motion, time);
    const F gap = ends_at < time ? all<F>(1e3F)
                                 : distance_to_box(scene.body, local) - slack[step] -
                                       (mover.radius + scene.margin);
    const F sigmas = most(gap, 0.0F) * (1 / (mover.sigma + mover.spread * time));
    const F bell = 1 / (1 + sigmas * sigmas);
    const F closing =
        most(motion.speed * local.x / (magnitude(local.x) + magnitude(local.y) + 0.01F), 0.0F);
    // Two that meet must choose the same side, so this one keeps to the right.
    const F side = ((local.x > 0) & (local.y < 0)) ? all<F>(kWrongSide) : F{};
    const float age = time / kTouchHalfLife;
    worst = most(worst, (bell * bell - 2 * least(gap, 0.0F)) * (1 + closing * kDrivingAt + side) *
                            (1 / (1 + age * age)));
    crowding += within(scene.personal_space - gap, 0.0F, scene.personal_space) * seconds;
  }
  const float space = scene.personal_space;
  return worst * kTouch + crowding * (kCrowding * space * space * space);
}

// Someone may stop or turn back at any moment, so the robot does not drive fast at where they are.
template <class F>
VEER_LANES F turning_back_cost(const RolloutScene& scene, const RolloutMover& mover,
                               const LanePath<F>& path) {
  using namespace lanes;
  constexpr int kSteps = 12;
  F worst{};
  for (int step = 0; step < kSteps; ++step) {
    const float time = static_cast<float>(step + 1) * seconds_of_step(0);
    const LanePoint<F> local =
        path[step].to_local(all<F>(mover.position.x), all<F>(mover.position.y));
    const F gap = distance_to_box(scene.body, local) - (mover.radius + scene.margin);
    const F depth = within(1 - gap * (1 / (kTurningBackSpeed * time)), 0.0F, 1.5F);
    const F closing =
        path[step].speed * local.x / (magnitude(local.x) + magnitude(local.y) + 0.01F);
    worst = most(worst, depth * closing * (1 - static_cast<float>(step) / kSteps));
  }
  return worst * kTurningBack;
}

// Waiting or fleeing only puts off meeting someone who comes the other way. So a robot that has not
// passed them by `time` pays for passing later, as far from their line as it then is.
template <class F>
VEER_LANES F later_meeting_cost(const RolloutScene& scene, const RolloutMover& mover,
                                const LaneMotion<F>& motion, float time) {
  using namespace lanes;
  const NearPoint velocity = mover.velocity;
  const float per_speed = 1 / std::sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
  const F x = motion.position.x - (mover.position.x + velocity.x * time);
  const F y = motion.position.y - (mover.position.y + velocity.y * time);
  const F ahead = (x * velocity.x + y * velocity.y) * per_speed;
  const F aside = (y * velocity.x - x * velocity.y) * per_speed;
  const float needed = scene.body.half_size.y + scene.body.rounding + mover.radius + scene.margin;
  const F sigmas = most(magnitude(aside) - needed, 0.0F) * (1 / (mover.sigma + mover.spread));
  const F in_line = most(1 - magnitude(aside) * (1 / needed), 0.0F);
  const F side = aside < 0 ? all<F>(1 + kWrongSide) : all<F>(1);
  const F not_yet_met = within(ahead - needed, 0.0F, 1.0F);
  return not_yet_met * side * (1 / (1 + sigmas * sigmas) + in_line / 2) * kPuttingOff;
}

template <class F>
VEER_LANES void roll_out_in_lanes(const RolloutScene& scene, std::span<const MotionPlan> plans,
                                  std::span<Rollout> results) {
  for (std::size_t first = 0; first < plans.size(); first += lanes::kCount<F>) {
    LanePath<F> path;
    LaneResult<F> result = drive_plans<F>(scene, &plans[first], path);
    const auto slack = slack_of(scene, path);
    for (const RolloutMover& mover : scene.movers) {
      result.cost += mover_cost(scene, mover, path, slack, result.ends_at);
      result.cost += turning_back_cost(scene, mover, path);
      if (!mover.is_oncoming) continue;
      // The first makes it step aside now, rather than always plan to later.
      result.cost +=
          later_meeting_cost(scene, mover, path[kSoonStep], kSoonSeconds) * kStepAsideSoon +
          later_meeting_cost(scene, mover, path.back(), kHorizonSeconds);
    }
    for (int lane = 0; lane < lanes::kCount<F>; ++lane) {
      results[first + lane] = {result.cost[lane], result.first.speed[lane],
                               result.first.turn_rate[lane], result.first.lateral[lane]};
    }
  }
}

VEER_EIGHT_LANES void roll_out_eight_at_once(const RolloutScene& scene,
                                             std::span<const MotionPlan> plans,
                                             std::span<Rollout> results) {
  roll_out_in_lanes<lanes::Floats8>(scene, plans, results);
}

}  // namespace

void roll_out_portably(const RolloutScene& scene, std::span<const MotionPlan> plans,
                       std::span<Rollout> results) {
  roll_out_in_lanes<lanes::Floats4>(scene, plans, results);
}

void roll_out(const RolloutScene& scene, std::span<const MotionPlan> plans,
              std::span<Rollout> results) {
  (lanes::has_eight_lanes() ? roll_out_eight_at_once : roll_out_portably)(scene, plans, results);
}

std::array<Pose, kRolloutSteps> poses_of(const RolloutScene& scene, const MotionPlan& plan) {
  const std::array plans{plan, plan, plan, plan};
  LanePath<lanes::Floats4> path;
  drive_plans(scene, plans.data(), path);
  std::array<Pose, kRolloutSteps> poses;
  for (int step = 0; step < kRolloutSteps; ++step) {
    const auto& [position, facing, speed] = path[step];
    poses[step] = {position.x[0], position.y[0], angle_of({facing.x[0], facing.y[0]})};
  }
  return poses;
}

}  // namespace veer::navigation
