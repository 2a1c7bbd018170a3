#pragma once

#include <span>
#include <vector>

#include <veer/fields/footprint.hpp>

#include "config/scenario/robot_settings.hpp"

namespace veer {

// What is really there: lethal cells as squares, and posts as circles.
class TrueGeometry {
 public:
  // Both must outlive it. It reads `world` at each call. A post is gone once its cell is cleared.
  TrueGeometry(const Grid& world, const Discs& discs) : world_(&world), discs_(&discs) {}

  // Beam i leaves `sensor` at sensor.yaw + i × `step`, which is positive. Sets each of `ranges` to
  // the distance to the first surface, or to infinity if there is none within `reach`.
  void cast(Pose sensor, double step, double reach, std::span<double> ranges) const;
  [[nodiscard]] bool touches(const Footprint& body, Pose pose) const;

 private:
  [[nodiscard]] bool is_solid(Cell cell) const;
  [[nodiscard]] bool stands(Point post) const;
  [[nodiscard]] bool has_solid_cells() const;
  [[nodiscard]] double range_to_cells(Point from, Point direction, double reach) const;
  void cast_on_post(Point post, Pose sensor, double step, std::span<double> ranges) const;
  [[nodiscard]] bool touches_cells(const Footprint& body, Pose pose) const;

  const Grid* world_;
  const Discs* discs_;
};

}  // namespace veer
