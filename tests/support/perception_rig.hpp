#pragma once

#include <algorithm>

#include "perception/mapping.hpp"
#include "tests/support/scanned_world.hpp"

namespace veer::testing {

// A square of unknown cells around the origin.
inline Grid blank_floor(double reach = 7) {
  const int side = static_cast<int>(reach * 40);
  return {side, side, {.resolution = 0.05, .origin = {-reach, -reach, 0}, .fill = kUnknown}};
}

// The Navigator's first three stages, on a robot that is driven by the test.
struct PerceptionRig {
  explicit PerceptionRig(const NavigatorOptions& options = {}, const Grid& prior = blank_floor())
      : sensing(options, prior.frame().resolution()),
        tracking(options),
        mapping(prior, {options.mapping, options.footprint, {}, kFree, 6}) {}

  void feed(const RobotState& state) {
    sensed = sensing.sense(state);
    tracking.track(sensed, state.tracks);
    mapping.map(sensed, tracking);
    near = mapping.surroundings(sensed.pose.position(), 6);
  }
  // One period. A lidar with a sweep gives a scan as often as it can.
  void step(Velocity velocity = {}) {
    world.drive(velocity);
    if (world.time() - scanned_at > lidar.sweep - 1e-6) {
      scan = world.scan(lidar);
      scanned_at = world.time();
    }
    RobotState state = world.state();
    state.scan = scanned_at > 0 ? &scan : nullptr;
    if (has_odometry) state.odometry = world.pose();
    feed(state);
  }
  void run(double seconds, Velocity velocity = {}) {
    for (long left = std::lround(seconds / ScannedWorld::kPeriod); left > 0; --left) step(velocity);
  }

  // From the map, as the robot sees it around itself, to the true world.
  [[nodiscard]] Point truly(Point point) const {
    return Axes(sensing::carrying(sensed.pose, world.pose())).to_world(point);
  }
  [[nodiscard]] double nearest_obstacle_to(Point place) const {
    const Point on_map = Axes(sensing::carrying(world.pose(), sensed.pose)).to_world(place);
    double least = HUGE_VAL;
    for (const navigation::Obstacle& obstacle : near.obstacles) {
      least = std::min(least, norm(obstacle.position - on_map));
    }
    return least;
  }
  // How far the most misplaced near obstacle is from any still surface.
  [[nodiscard]] double worst_obstacle(double reach = HUGE_VAL) const {
    double worst = 0;
    for (const navigation::Obstacle& obstacle : near.obstacles) {
      if (norm(obstacle.position - sensed.pose.position()) > reach) continue;
      worst = std::max(worst, std::abs(world.distance_to_still(truly(obstacle.position))));
    }
    return worst;
  }
  [[nodiscard]] int marks_near(Point place, double reach) {
    const Grid& grid = mapping.laser_map().grid();
    int count = 0;
    for_each_cell(cells_around(grid.frame(), place, reach).clipped(grid.bounds()),
                  [&](Cell cell) { count += grid.at(cell) == kLethal ? 1 : 0; });
    return count;
  }
  // The track that lies within half a metre of `place`, or null.
  [[nodiscard]] const Track* track_at(Point place) const {
    const auto gap = [&](const Track& track) { return norm(truly(track.position) - place); };
    const auto found = std::ranges::min_element(near.tracks, {}, gap);
    return found != near.tracks.end() && gap(*found) < 0.5 ? &*found : nullptr;
  }

  ScannedWorld world;
  TestLidar lidar;
  bool has_odometry = false;
  LaserScan scan;
  double scanned_at = 0;
  navigation::Sensing sensing;
  navigation::Tracking tracking;
  navigation::Mapping mapping;
  navigation::Sensed sensed;
  navigation::Surroundings near;
};

// A room of posts and stubs of wall, which leaves the ring that weave() drives free.
inline void furnish(ScannedWorld& world, int posts) {
  world.add_room({-6, -5}, {6, 6.5});
  while (std::ssize(world.posts) < posts) {
    const double x = world.random.uniform(-5.5, 5.5);
    const Point place{x, world.random.uniform(-4.5, 6)};
    if (std::abs(norm(place - Point{0, 2}) - 2) < 1.1) continue;
    world.posts.push_back({place, world.random.uniform(0.02, 0.3)});
    if (world.posts.size() % 8 != 0) continue;
    world.walls.push_back({place, place + unit_at(world.random.uniform(0, 6.3)) * 0.6});
  }
}

// Round a circle of 2 m from the origin, at a speed and a turn rate that keep changing.
inline Velocity weave(double time) {
  const double speed = std::min(time, 1.0) * (1.3 + 0.5 * std::sin(1.3 * time));
  return {speed, speed / 2 + std::min(time, 1.0) * std::cos(4 * time)};
}

}  // namespace veer::testing
