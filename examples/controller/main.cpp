// A 20 Hz control loop that drives to a goal with no map. docs/embedding.md explains each part.

#include <chrono>
#include <cstdio>

#include <veer/core/error.hpp>
#include <veer/planners/navigator.hpp>

#include "pretend_robot.hpp"

namespace {

void print(const PretendRobot& robot, veer::DriveCommand command) {
  const std::string_view status = name_of(command.status());
  std::printf("%5.2f s  at (%.2f, %.2f)  %.2f m/s  %.*s\n", robot.time(), robot.pose().x,
              robot.pose().y, command.velocity().linear, static_cast<int>(status.size()),
              status.data());
}

bool drive_across_the_hall() {
  // Everything is allocated here, before the loop.
  const veer::Grid hall(200, 120, {.resolution = 0.05, .fill = veer::kUnknown});
  const veer::NavigatorOptions options{.footprint = veer::Footprint::rectangle(0.5, 0.4),
                                       .limits = {.speed = 0.8, .acceleration = 1.5},
                                       .period = 0.05,
                                       .budget = {.time = std::chrono::milliseconds(1)}};
  veer::Navigator navigator(hall, options);
  PretendRobot robot({1, 3, 0});

  navigator.set_goal({9, 3});
  for (int tick = 0; robot.time() < 60; ++tick) {
    const veer::LaserScan scan = robot.read_lidar();
    const veer::DriveCommand command =
        navigator.step({robot.time(), robot.pose(), robot.velocity(), &scan});
    robot.drive(command.velocity(), options.period);

    const bool arrived = command.status() == veer::DriveStatus::kArrived;
    const bool is_over = arrived || command.status() == veer::DriveStatus::kStuck;
    if (is_over && command.velocity() == veer::Velocity{}) {
      print(robot, command);
      return arrived;
    }
    if (tick % 20 == 0) print(robot, command);
  }
  return false;
}

}  // namespace

int main() {
  try {
    return drive_across_the_hall() ? 0 : 1;
  } catch (const veer::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
