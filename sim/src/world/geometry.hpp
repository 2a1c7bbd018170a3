#pragma once

#include <span>
#include <vector>

#include <veer/fields/footprint.hpp>

#include "config/scenario/robot_settings.hpp"
#include "world/walker.hpp"

namespace veer {

// What is really there: lethal cells as squares, posts and walkers as circles, low obstacles as
// boxes and robots as their footprints. A robot is known by the address of its footprint, so that
// it neither sees nor touches itself.
class TrueGeometry {
 public:
  // All must outlive it. It reads `world` at each call. A post is gone once its cell is cleared.
  TrueGeometry(const Grid& world, const Discs& discs, std::span<const LowObstacle> low = {})
      : world_(&world), discs_(&discs), low_(low) {}

  // Beam i leaves `sensor` at sensor.yaw + i × `step`, which is positive. Sets each of `ranges` to
  // the distance to the first surface, or to infinity if there is none within `reach`. Beams pass
  // over low obstacles.
  void cast(Pose sensor, double step, double reach, std::span<double> ranges,
            const Footprint* own = nullptr) const;
  [[nodiscard]] std::span<const LowObstacle> low_obstacles() const { return low_; }

  // Each gives the gap from `body` to the nearest of its kind, or `within` if that is less. A touch
  // is 0 or below. Walls are all that stands still.
  [[nodiscard]] double gap_to_walls(const RobotBody& body, double within) const;
  [[nodiscard]] double gap_to_walkers(const RobotBody& body, double within) const;
  [[nodiscard]] double gap_to_robots(const RobotBody& body, double within) const;
  // Whether it touches anything at all.
  [[nodiscard]] bool touches(const Footprint& footprint, Pose pose) const;

  // Whoever moves these keeps them current.
  std::vector<Walker> walkers;
  std::vector<RobotBody> robots;

 private:
  [[nodiscard]] bool is_solid(Cell cell) const;
  [[nodiscard]] bool stands(Point post) const;
  [[nodiscard]] bool has_solid_cells() const;
  [[nodiscard]] double range_to_cells(Point from, Point direction, double reach) const;
  [[nodiscard]] double gap_to_cells(const RobotBody& body, double within) const;

  const Grid* world_;
  const Discs* discs_;
  std::span<const LowObstacle> low_;
};

}  // namespace veer
