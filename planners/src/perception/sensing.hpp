#pragma once

#include <cmath>
#include <optional>

#include <veer/planners/robot_state.hpp>

namespace veer::navigation {

// What one step's input says.
struct Sensed {
  bool jumped = false;              // The robot was relocalised.
  const LaserScan* scan = nullptr;  // Null unless it is new and fresh.
  Pose scanned_from{};
};

// The first stage: follows the pose, and places each new scan where the robot was at its time.
class Sensing {
 public:
  struct Settings {
    double scan_timeout;
    double jump_distance;
    double jump_angle;
  };
  explicit Sensing(const Settings& settings) : settings_(settings) {}

  // `state` must be finite.
  Sensed sense(const RobotState& state);
  void note_usable_scan(double time) { scanned_at_ = time; }
  void set_clock_back(double time);
  [[nodiscard]] bool is_stale(double time) const {
    return std::abs(time - scanned_at_) > settings_.scan_timeout;
  }

 private:
  [[nodiscard]] bool is_jump(const RobotState& before, const RobotState& now) const;

  Settings settings_;
  std::optional<RobotState> previous_;
  double scanned_at_ = -HUGE_VAL;
};

}  // namespace veer::navigation
