#pragma once

#include <vector>

#include <veer/fields/point_cloud.hpp>

#include "core/random.hpp"
#include "world/geometry.hpp"

namespace veer {

// A depth camera. It sees the floor and low obstacles, and all else as if it were endlessly tall.
class SimulatedCamera {
 public:
  // The settings, the geometry and the footprint of its robot must outlive it.
  SimulatedCamera(const CameraSettings& settings, const TrueGeometry& geometry,
                  const Footprint& own, Random noise);

  // What its driver gives at a step: the newest frame, or null. A frame that has fallen due is
  // taken now. Valid until the next call.
  const PointCloud* newest(double time, Pose pose);

 private:
  void take_frame(Pose pose);
  // How far along the floor a ray that climbs by `slope` gets, if there are no walls.
  [[nodiscard]] double range_to_ground(Point from, Point direction, double slope) const;

  const CameraSettings* settings_;
  const TrueGeometry* geometry_;
  const Footprint* own_;
  Random noise_;
  double due_ = 0;
  std::vector<double> to_walls_;  // For each column.
  std::vector<float> points_;
  PointCloud cloud_;
};

}  // namespace veer
