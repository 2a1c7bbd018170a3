#pragma once

#include <cstdint>
#include <span>

#include "control/predictive/motion_plan.hpp"
#include "core/random.hpp"

namespace veer::navigation {

// Proposes plans to roll out.
class PlanSampler {
 public:
  struct Bearings {
    float facing;  // The robot's heading.
    float route;   // Towards the route ahead.
  };

  explicit PlanSampler(std::uint64_t seed) : random_(seed, kStream) {}

  // Plans of every kind, starting with `last` and those that only follow the route or stop.
  void explore(const MotionPlan& last, Bearings bearings, std::span<MotionPlan> plans);
  // Small changes to `best`.
  void refine(const MotionPlan& best, Bearings bearings, std::span<MotionPlan> plans);

  // What is left of `plan` after `seconds`.
  [[nodiscard]] static MotionPlan continued(MotionPlan plan, float seconds);
  [[nodiscard]] static MotionPlan following(float speed, float lookahead);

 private:
  static constexpr std::uint64_t kStream = std::uint64_t{1} << 42;

  float between(float low, float high);
  // Peaked at 0, and within ±`most`.
  float about_zero(float most);
  Leg any_leg(Bearings bearings, float chance_to_follow);
  MotionPlan any_plan(Bearings bearings);
  MotionPlan changed(MotionPlan plan, Bearings bearings, float size);

  Random random_;
};

}  // namespace veer::navigation
