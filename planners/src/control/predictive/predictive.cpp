// Model-predictive control by sampling. Unlike MPPI (Williams and others, 2016) it keeps the best
// plan and not a weighted mean, since the mean of passing left and passing right is a collision.
// A plan is three legs, so a few samples cover the choices, and last step's plan is always one.

#include "control/predictive/predictive.hpp"

#include <algorithm>

namespace veer::navigation {

namespace {

constexpr float kLoyalty = 0.01F;  // Seconds by which another plan must beat the last one.

Wish wish_of(const Rollout& rollout, const RolloutDrive& drive) {
  return {.velocity = {rollout.speed, rollout.turn_rate, rollout.lateral},
          .braking_share = drive.braking / drive.acceleration};
}

}  // namespace

void Predictive::reset() {
  builder_.reset();
  plan_ = PlanSampler::following(1, 2);
}

Wish Predictive::control(const Situation& now) {
  const RolloutScene& scene = builder_.build(now);
  const Pose pose = now.vehicle.next().pose;
  const Point ahead = now.router.route().point_at(now.top_speed + now.vehicle.body().radius());
  const PlanSampler::Bearings bearings{static_cast<float>(pose.yaw),
                                       static_cast<float>(angle_of(ahead - pose.position()))};
  const auto elapsed = static_cast<float>(now.vehicle.clock().elapsed());
  const std::span explored = std::span(plans_).first(kExplored);
  const std::span refined = std::span(plans_).subspan(kExplored);

  sampler_.explore(PlanSampler::continued(plan_, elapsed), bearings, explored);
  roll_out(scene, explored, rollouts_);
  rollouts_.front().cost -= kLoyalty;
  sampler_.refine(plans_[cheapest(kExplored)], bearings, refined);
  roll_out(scene, refined, std::span(rollouts_).subspan(kExplored));

  const std::size_t best = cheapest_allowed(now.guard, scene.drive);
  plan_ = plans_[best];
  trajectory_ = poses_of(scene, plan_);
  for (Pose& step : trajectory_) step = {step.x + pose.x, step.y + pose.y, step.yaw};
  return wish_of(rollouts_[best], scene.drive);
}

std::size_t Predictive::cheapest(std::size_t among) const {
  const std::span rollouts = std::span(rollouts_).first(among);
  return static_cast<std::size_t>(std::ranges::min_element(rollouts, {}, &Rollout::cost) -
                                  rollouts.begin());
}

// If the guard refuses the best few, it is left to mend the very best.
std::size_t Predictive::cheapest_allowed(const Guard& guard, const RolloutDrive& drive) {
  constexpr int kMostQuestions = 8;
  const std::size_t best = cheapest(rollouts_.size());
  std::size_t index = best;
  for (int question = 0; question < kMostQuestions; ++question) {
    const Rollout refused = rollouts_[index];
    if (guard.allows(wish_of(refused, drive))) return index;
    for (Rollout& other : rollouts_) {
      const bool is_alike = std::abs(other.speed - refused.speed) < 0.05 &&
                            std::abs(other.turn_rate - refused.turn_rate) < 0.05 &&
                            std::abs(other.lateral - refused.lateral) < 0.05;
      if (is_alike) other.cost = HUGE_VALF;
    }
    index = cheapest(rollouts_.size());
  }
  return best;
}

}  // namespace veer::navigation
