#pragma once

#include <span>
#include <vector>

#include <veer/sim/result.hpp>

#include "run/observer.hpp"

namespace veer {

// How far ahead a picture shows where a track is heading.
inline constexpr double kPredictionSeconds = 2;

// What the player and the picture show of one robot at one tick. All is in the map's frame.
struct RobotView {
  Pose pose{};
  std::vector<Point> outline{};
  // Where its scans and clouds found something, placed by the pose that it was given.
  std::vector<Point> returns{};
  std::vector<Point> route{};
  std::vector<Point> trajectory{};
  std::vector<Track> tracks{};
};

// `tick` must be a robot's. Returns are thinned evenly to `most_returns`.
RobotView view_of_robot(const Tick& tick, std::size_t most_returns);

std::vector<Point> outline_at(const Footprint& footprint, Pose pose);
// The corners of each, in order.
std::vector<std::vector<Point>> outlines_of(std::span<const LowObstacle> obstacles);

// The point of a robot's outline that is nearest to the kind of thing that was hit. `last` is the
// run's last tick.
Point place_of_touch(std::span<const RobotView> robots, const Tick& last, Hit hit);

}  // namespace veer
