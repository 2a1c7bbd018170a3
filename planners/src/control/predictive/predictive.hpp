#pragma once

#include <array>
#include <cstdint>

#include "control/predictive/plan_sampler.hpp"
#include "control/predictive/scene_builder.hpp"

namespace veer::navigation {

// Looks three seconds ahead, among the movers as they are predicted to go. It may leave the route,
// wait or back off.
class Predictive final : public Controller {
 public:
  struct Settings {
    double personal_space;
    double sight;
    std::uint64_t seed;
  };
  explicit Predictive(const Settings& settings)
      : builder_({settings.personal_space, settings.sight}), sampler_(settings.seed) {}

  [[nodiscard]] double reach(const Vehicle& vehicle) const override {
    return builder_.reach(vehicle);
  }
  Wish control(const Situation& now) override;
  [[nodiscard]] std::span<const Pose> trajectory() const override { return trajectory_; }
  void reset() override;
  void archive(Archive& archive) override { archive(builder_, sampler_, plan_); }

 private:
  static constexpr std::size_t kExplored = 112;
  static constexpr std::size_t kRefined = 48;

  [[nodiscard]] std::size_t cheapest(std::size_t among) const;
  std::size_t cheapest_allowed(const Guard& guard, const RolloutDrive& drive);

  SceneBuilder builder_;
  PlanSampler sampler_;
  MotionPlan plan_ = PlanSampler::following(1, 2);
  std::array<MotionPlan, kExplored + kRefined> plans_;
  std::array<Rollout, kExplored + kRefined> rollouts_{};
  std::array<Pose, kRolloutSteps> trajectory_;
};

}  // namespace veer::navigation
