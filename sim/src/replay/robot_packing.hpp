#pragma once

// A replay gives what belongs to robots in centimetres along the grid's axes, from the centre of
// cell (0, 0). web/robots.js reads it.

#include <map>
#include <span>
#include <string>

#include "core/plane.hpp"
#include "replay/robot_view.hpp"

namespace veer {

class RobotPacker {
 public:
  explicit RobotPacker(const Frame& frame);

  // Each as its step from the one before.
  [[nodiscard]] std::string points(std::span<const Point> points) const;
  // x, y and the radius of each.
  [[nodiscard]] std::string movers(std::span<const Walker> movers) const;
  // The parts that are not empty, by name. A track is x, y, its radius, and the predicted x and y.
  [[nodiscard]] std::map<std::string, std::string> robot(const RobotView& view) const;

 private:
  [[nodiscard]] Cell in_centimetres(Point point) const;

  Axes axes_;
};

}  // namespace veer
