#include "control/predictive/plan_sampler.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace veer::navigation {
namespace {

constexpr float kShortestLeg = 0.1F;     // Seconds.
constexpr float kLongestLookahead = 12;  // In shortest lookaheads.

}  // namespace

float PlanSampler::between(float low, float high) {
  return static_cast<float>(random_.uniform(low, high));
}

float PlanSampler::about_zero(float most) {
  const float draw = between(-1, 1);
  return most * draw * std::abs(draw);
}

MotionPlan PlanSampler::following(float speed, float lookahead) {
  return {
      {{0.7F, speed, lookahead}, {1.6F, speed, lookahead}, {kHorizonSeconds, speed, lookahead}}};
}

MotionPlan PlanSampler::continued(MotionPlan plan, float seconds) {
  for (Leg& leg : plan) leg.until -= seconds;
  if (plan[0].until < kShortestLeg / 2) {
    plan = {plan[1], plan[2], {.lookahead = std::max(plan[2].lookahead, 1.0F)}};
    plan[1].until = (plan[0].until + kHorizonSeconds) / 2;
  }
  return plan;
}

Leg PlanSampler::any_leg(Bearings bearings, float chance_to_follow) {
  Leg leg;
  const float pace = between(0, 1);
  leg.speed = pace < 0.55F ? 1 : pace < 0.65F ? 0 : between(0, 1);
  if (random_.chance(chance_to_follow)) {
    leg.lookahead = 1 + std::abs(about_zero(kLongestLookahead - 1));
    return leg;
  }
  leg.lookahead = 0;
  if (pace > 0.92F) {
    leg.speed = -1;
    leg.heading = bearings.facing + about_zero(1.5F);
  } else {
    leg.heading = random_.chance(0.7) ? bearings.route : bearings.facing;
    leg.heading +=
        random_.chance(0.7) ? between(-1.2F, 1.2F) : about_zero(std::numbers::pi_v<float>);
  }
  return leg;
}

MotionPlan PlanSampler::any_plan(Bearings bearings) {
  MotionPlan plan{any_leg(bearings, 0.2F), any_leg(bearings, 0.45F), any_leg(bearings, 0.8F)};
  plan[0].until = between(0.25F, 1.3F);
  plan[1].until = plan[0].until + between(0.3F, 1.3F);
  return plan;
}

MotionPlan PlanSampler::changed(MotionPlan plan, Bearings bearings, float size) {
  for (Leg& leg : plan) {
    const float choice = between(0, 1);
    if (choice < 0.3F) continue;
    if (choice > 1 - 0.25F * size) {
      const float until = leg.until;
      leg = any_leg(bearings, 0.5F);
      leg.until = until;
      continue;
    }
    leg.until += about_zero(0.5F * size);
    const float slowest = leg.lookahead > 0 || leg.speed > 0 ? 0 : -1;
    leg.speed = std::clamp(leg.speed + about_zero(0.6F * size), slowest, 1.0F);
    leg.heading += about_zero(0.8F * size);
    if (leg.lookahead > 0) {
      leg.lookahead =
          std::clamp(leg.lookahead * (1 + about_zero(0.8F * size)), 1.0F, kLongestLookahead);
    }
  }
  plan[0].until = std::clamp(plan[0].until, kShortestLeg, kHorizonSeconds - 2 * kShortestLeg);
  plan[1].until = std::max(plan[1].until, plan[0].until + kShortestLeg);
  return plan;
}

void PlanSampler::explore(const MotionPlan& last, Bearings bearings, std::span<MotionPlan> plans) {
  auto plan = plans.begin();
  *plan++ = last;
  for (const float speed : {1.0F, 0.7F, 0.45F, 0.25F, 0.1F}) {
    for (const float lookahead : {1.0F, 2.0F}) *plan++ = following(speed, lookahead);
  }
  *plan++ = following(1, 4);
  *plan++ = following(1, kLongestLookahead);
  for (const float speed : {0.0F, -1.0F})
    (plan++)->fill({kHorizonSeconds, speed, 0, bearings.facing});
  for (; plan != plans.end(); ++plan) {
    *plan = random_.chance(0.3) ? changed(last, bearings, 1) : any_plan(bearings);
  }
}

void PlanSampler::refine(const MotionPlan& best, Bearings bearings, std::span<MotionPlan> plans) {
  for (MotionPlan& plan : plans) plan = changed(best, bearings, between(0.15F, 0.8F));
}

}  // namespace veer::navigation
