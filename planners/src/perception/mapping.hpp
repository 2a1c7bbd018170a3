#pragma once

#include <vector>

#include <veer/fields/inflation.hpp>
#include <veer/fields/laser_map.hpp>

#include "perception/grid_mirror.hpp"
#include "perception/sensing.hpp"
#include "perception/surroundings.hpp"

namespace veer::navigation {

// Keeps what stays: the obstacles, their inflation, and the list of those near the robot.
class Mapping {
 public:
  struct Settings {
    LaserMapOptions marks;
    Footprint footprint;
    InflationOptions inflation;
    CellCost unknown_as;  // What the costmap takes an unknown cell for.
    double reach;         // The furthest that surroundings() is asked to look, at the top speed.
  };
  Mapping(const Grid& prior, const Settings& settings);

  // Returns whether there was a scan with a usable beam.
  bool map(const Sensed& sensed);
  // Valid until the next call.
  Surroundings surroundings(Point centre, double reach);

  [[nodiscard]] LaserMap& laser_map() { return map_; }
  [[nodiscard]] const Grid& costmap() const { return inflation_.grid(); }

 private:
  LaserMap map_;
  GridMirror obstacles_;
  Inflation inflation_;
  std::vector<Obstacle> near_;
};

}  // namespace veer::navigation
