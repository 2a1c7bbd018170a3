#pragma once

#include <array>
#include <vector>

#include "control/controller.hpp"
#include "control/predictive/mover_trends.hpp"
#include "control/predictive/rollouts.hpp"

namespace veer::navigation {

// Turns a step's situation into the scene that the rollouts drive through.
class SceneBuilder {
 public:
  struct Settings {
    double personal_space;
    double sight;  // Obstacles further away are not mapped.
  };
  explicit SceneBuilder(const Settings& settings);

  // How far a rollout can get.
  [[nodiscard]] double reach(const Vehicle& vehicle) const;
  // It lasts for the step.
  const RolloutScene& build(const Situation& now);

  void reset() { built_at_ = -HUGE_VAL; }
  void archive(Archive& archive) { archive(cost_to_go_, built_at_, built_for_, trends_); }

 private:
  static constexpr std::size_t kMostProbes = 12;
  static constexpr std::size_t kMostMovers = 24;

  // Returns how far a point of the outline can be from its nearest probe.
  double describe_body(const Body& body);
  void describe_drive(const Situation& now);
  void refresh_cost_to_go(const Situation& now);
  void sample_route(const Situation& now);
  void choose_movers(const Situation& now);

  Settings settings_;
  ObstacleField obstacles_;
  CostToGo cost_to_go_;
  double built_at_ = -HUGE_VAL;
  std::int64_t built_for_ = 0;  // The count of routes.
  std::vector<NearPoint> probes_;
  std::array<float, 256> route_x_{};
  std::array<float, 256> route_y_{};
  MoverTrends trends_;
  std::vector<RolloutMover> movers_;
  RolloutScene scene_{};
};

}  // namespace veer::navigation
