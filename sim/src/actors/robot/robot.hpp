#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include <veer/planners/navigator.hpp>

#include "core/random.hpp"
#include "world/geometry.hpp"

namespace veer {

// A differential drive with a body, momentum, a late motor controller and noisy sensors.
class SimulatedRobot {
 public:
  // `settings` and `geometry` must outlive it.
  SimulatedRobot(const RobotSettings& settings, const TrueGeometry& geometry, std::uint64_t seed);

  // What its sensors report now. The scan lasts until the next call.
  RobotState sense();
  // Sends `command` and lets one tick pass. Returns false, at the moment of it, on a collision.
  bool drive(Velocity command);
  // Moves it without its wheels turning.
  void place(Pose pose) { pose_ = pose; }

  // Dividing by the rate gives 7.35, where multiplying by the period gives 7.3500000000000005.
  [[nodiscard]] double time() const { return ticks_ / (1 / settings_->navigator.period); }
  [[nodiscard]] Pose pose() const { return pose_; }
  [[nodiscard]] Velocity velocity() const { return velocity_; }

 private:
  float measured(double range);

  const RobotSettings* settings_;
  const TrueGeometry* geometry_;
  Random lidar_noise_;
  Random pose_noise_;
  double ticks_ = 0;
  Pose pose_;
  Velocity velocity_;
  std::deque<Velocity> in_transit_;
  std::vector<double> true_ranges_;
  std::vector<float> ranges_;
  LaserScan scan_;
};

}  // namespace veer
