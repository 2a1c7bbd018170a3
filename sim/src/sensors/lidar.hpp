#pragma once

#include <cstdint>
#include <vector>

#include <veer/fields/laser_scan.hpp>

#include "core/random.hpp"
#include "world/geometry.hpp"

namespace veer {

// A short stretch of a robot's motion, along which its pose changes evenly.
struct Stride {
  double from_time = 0;
  double to_time = 0;
  Pose from{};
  Pose to{};

  [[nodiscard]] Pose pose_at(double time) const;
};

// A planar lidar. Each beam is cast from where the robot is at that beam's own time.
class SimulatedLidar {
 public:
  // The settings, the geometry and the footprint of its robot must outlive it.
  SimulatedLidar(const LidarSettings& settings, const TrueGeometry& geometry, const Footprint& own,
                 Random noise);

  // Takes the beams that fall due along `stride`.
  void follow(const Stride& stride);
  // What its driver gives at a step: the newest whole scan, or null. Valid until the next call of
  // either function.
  const LaserScan* newest(double time, Pose pose);

 private:
  // Takes the beams from `taken_` up to `end`, of the scan that began at `began`.
  void take_beams(int end, double began, const Stride& stride);
  void publish(double began);

  const LidarSettings* settings_;
  const TrueGeometry* geometry_;
  const Footprint* own_;
  Random noise_;
  std::int64_t scans_ = 0;  // That were finished.
  int taken_ = 0;           // Beams of the one in hand.
  std::vector<double> true_ranges_;
  std::vector<float> ranges_;
  LaserScan scan_;
};

}  // namespace veer
