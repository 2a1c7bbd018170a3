#pragma once

#include <span>

#include <veer/core/frame.hpp>
#include <veer/fields/track.hpp>

namespace veer::navigation {

// Something that stands still: a return, or a lethal cell.
struct Obstacle {
  Point position;
  double radius = 0;
};

// What is near the robot, in the map's frame, for the controller and the guard.
struct Surroundings {
  std::span<const Obstacle> obstacles;
  std::span<const Track> tracks{};  // Each return that is not an obstacle lies within one.
};

}  // namespace veer::navigation
