#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fields/mapping/layers.hpp"
#include "fields/mapping/near_points.hpp"
#include "perception/sensing.hpp"
#include "perception/surroundings.hpp"

namespace veer::navigation {

// The still things that the robot could touch: recent returns where they were sensed, older marks
// where they lie in their cells, and the walls of the prior and the mask.
class NearField {
 public:
  // Seconds for which a return is kept in the odometry frame. After that, its mark stands for it.
  static constexpr double kLifetime = 10;

  NearField(const LaserMapOptions& options, double reach, double resolution);

  void update(const Sensed& sensed, const mapping::Layers& layers);
  void retract(sensing::Source source);
  void clear() { points_.clear(); }

  // On the map. Valid until the next call that is not const.
  std::span<const Obstacle> gather(Point centre, double reach, const mapping::Layers& layers);

  void archive(Archive& archive) { archive(points_, to_map_); }

 private:
  void add_suspects(const sensing::View& view, const mapping::Layers& layers);
  void add_returns(Point centre, double reach, const Grid& grid);
  void add(Obstacle obstacle);
  [[nodiscard]] std::uint8_t& covered(Cell cell) {
    return covered_[(cell.y - window_.min.y) * window_.width() + cell.x - window_.min.x];
  }

  double reach_;
  mapping::NearPoints points_;
  Pose to_map_;

  std::vector<Obstacle> obstacles_;
  Box window_;
  std::vector<std::uint8_t> covered_;  // The cells of the window that a return stands for.
  std::vector<bool> explained_;
};

}  // namespace veer::navigation
