#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include <veer/planners/navigator.hpp>

// Stands where your drivers would: a robot in a hall with a few round pillars.
class PretendRobot {
 public:
  explicit PretendRobot(veer::Pose start) : pose_(start) {}

  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] veer::Pose pose() const { return pose_; }
  [[nodiscard]] veer::Velocity velocity() const { return velocity_; }

  // The scan is a view of ranges_, so it lasts until the next call.
  veer::LaserScan read_lidar() {
    constexpr double kStep = 2 * std::numbers::pi / kBeams;
    for (int beam = 0; beam < kBeams; ++beam) {
      ranges_[beam] = static_cast<float>(range_towards(pose_.yaw + beam * kStep));
    }
    return {.time = time_, .angle_increment = kStep, .range_max = 12, .ranges = ranges_};
  }

  // A real loop would send the velocity and sleep until its next period.
  void drive(veer::Velocity velocity, double seconds) {
    velocity_ = velocity;
    const double heading = pose_.yaw + velocity.angular * seconds / 2;
    pose_.x += velocity.linear * seconds * std::cos(heading);
    pose_.y += velocity.linear * seconds * std::sin(heading);
    pose_.yaw += velocity.angular * seconds;
    time_ += seconds;
  }

 private:
  static constexpr int kBeams = 360;
  static constexpr double kPillarRadius = 0.4;
  static constexpr std::array<veer::Point, 4> kPillars{{{3, 3.1}, {5, 2}, {5.5, 4}, {7, 2.9}}};

  [[nodiscard]] double range_towards(double angle) const {
    double range = std::numeric_limits<double>::infinity();
    for (const veer::Point pillar : kPillars) {
      const double dx = pillar.x - pose_.x;
      const double dy = pillar.y - pose_.y;
      const double along = dx * std::cos(angle) + dy * std::sin(angle);
      const double aside = dy * std::cos(angle) - dx * std::sin(angle);
      if (along <= 0 || std::abs(aside) >= kPillarRadius) continue;
      range = std::min(range, along - std::sqrt(kPillarRadius * kPillarRadius - aside * aside));
    }
    return range;
  }

  double time_ = 0;
  veer::Pose pose_;
  veer::Velocity velocity_;
  std::array<float, kBeams> ranges_{};
};
