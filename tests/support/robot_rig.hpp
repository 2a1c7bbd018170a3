#pragma once

#include <utility>

#include <veer/planners/navigator.hpp>

#include "actors/robot/robot.hpp"
#include "core/plane.hpp"

namespace veer::testing {

// A Navigator on a simulated robot, for tests that step in between the two. Link veer::sim.
struct RobotRig {
  // Without `factory`, the planner is the one that the settings name.
  RobotRig(Grid ground, RobotSettings given, const Registry::Factory& factory = {})
      : world(std::move(ground)),
        settings(std::move(given)),
        navigator(factory ? Navigator(prior(), settings.navigator, factory)
                          : Navigator(prior(), settings.navigator)) {
    navigator.set_goal(settings.goal);
  }
  RobotRig(const RobotRig&) = delete;
  RobotRig& operator=(const RobotRig&) = delete;

  [[nodiscard]] Grid prior() const {
    return settings.prior.value_or(Grid(world.width(), world.height(),
                                        {.resolution = world.frame().resolution(),
                                         .origin = world.frame().origin(),
                                         .fill = kUnknown}));
  }

  DriveCommand obey(DriveCommand command) {
    collided = !robot.drive({command.velocity(), command.lateral_velocity()}) || collided;
    return command;
  }
  DriveCommand tick() { return obey(navigator.step(robot.sense())); }

  // Ticks until the status is `wanted`, for at most `seconds`, and returns the last command.
  DriveCommand run_until(DriveStatus wanted, double seconds = 60) {
    const double end = robot.time() + seconds;
    DriveCommand command = tick();
    while (command.status() != wanted && robot.time() < end && !collided) command = tick();
    return command;
  }
  [[nodiscard]] bool arrives(double seconds = 60) {
    return run_until(DriveStatus::kArrived, seconds).status() == DriveStatus::kArrived && !collided;
  }
  [[nodiscard]] double distance_to(Point point) const {
    return norm(robot.pose().position() - point);
  }

  Grid world;
  RobotSettings settings;
  Discs discs;
  TrueGeometry geometry{world, discs};
  SimulatedRobot robot{settings, geometry, 1};
  Navigator navigator;
  bool collided = false;
};

// Sets the cells whose centres lie between two corners, in metres.
inline void fill_between(Grid& grid, Point low, Point high, CellCost cost = kLethal) {
  const Point half{grid.frame().resolution() / 2, grid.frame().resolution() / 2};
  grid.fill({grid.frame().cell_at(low + half), grid.frame().cell_at(high - half)}, cost);
}

// 6 m × 4 m, with walls.
inline Grid empty_room() {
  Grid room(120, 80, {.resolution = 0.05, .fill = kLethal});
  room.fill(room.bounds().padded(-1), kFree);
  return room;
}

// A small robot that crosses empty_room() from left to right.
inline RobotSettings room_crossing() {
  return {.start = {1, 2, 0},
          .goal = {5, 2},
          .lidar = {.beams = 180},
          .navigator = {.footprint = Footprint::rectangle(0.4, 0.3),
                        .limits = {.speed = 1, .acceleration = 2, .turn_rate = 2},
                        .planner = "astar",
                        .planning = {.costs = {.weight = 5}, .capacity = 1 << 15}}};
}

}  // namespace veer::testing
