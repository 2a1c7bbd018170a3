#pragma once

#include <array>
#include <cmath>
#include <numbers>

#include "tests/support/robot_rig.hpp"

namespace veer::testing {

// Two lidars and a camera of different rates, noisy fixes, drifting odometry and late steps.
inline RobotSettings busy_robot(RecorderOptions recorder) {
  RobotSettings settings = room_crossing();
  const LidarSettings front{.beams = 120,
                            .field_of_view = 4,
                            .mount = {0.1, 0, 0},
                            .noise = 0.01,
                            .dropout = 0.02,
                            .rate = 10,
                            .sweep = 0.05,
                            .name = "front"};
  const LidarSettings rear{.beams = 90,
                           .field_of_view = 4,
                           .mount = {-0.1, 0, std::numbers::pi},
                           .noise = 0.01,
                           .name = "rear lidar"};
  settings.sensors = {front, rear,
                      CameraSettings{.columns = 16, .rows = 8, .rate = 5, .name = "camera"}};
  settings.position_noise = 0.01;
  settings.odometry = {.fix_interval = 0.5, .distance_error = 0.02, .reported = true};
  settings.late = {.least = 0.01, .most = 0.04, .chance = 0.1};
  settings.navigator.sensors = {{.name = "front", .masked = {{1.8, 1.9}}},
                                {.name = "rear lidar", .timeout = 0.4},
                                {.name = "camera", .max_height = 1}};
  settings.navigator.mapping.forget_after = 4;
  settings.navigator.recorder = recorder;
  return settings;
}

inline constexpr std::array<Waypoint, 3> kBusyRound{{{{5, 3}}, {{5, 1}, 1.5, 0.5}, {{1, 1}}}};

// Someone walks to and fro, and a wall comes and goes.
inline void stir_room(RobotRig& rig, int step) {
  const double time = rig.robot.time();
  rig.geometry.walkers = {{.position = {4, 2 + 1.5 * std::sin(time / 2)},
                           .velocity = {0, 0.75 * std::cos(time / 2)},
                           .radius = 0.2}};
  if (step % 70 == 0 && std::abs(rig.robot.pose().x - 3) > 0.8) {
    fill_between(rig.world, {3, 0.1}, {3.1, 3.9}, kFree);
    fill_between(rig.world, {3, 0.1}, {3.1, 2.8 - 0.7 * (step / 70 % 4)});
  }
}

}  // namespace veer::testing
