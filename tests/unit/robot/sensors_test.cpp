#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

TEST(SimulatedRobot, NoiseAndDropoutsFollowTheirSettings) {
  RobotSettings settings = room_crossing();
  settings.lidar = {.beams = 4000, .field_of_view = 0.001, .noise = 0.03, .dropout = 0.2};
  RobotRig rig(empty_room(), settings);
  double valid = 0;
  double squares = 0;
  for (const float range : rig.robot.sense().scan->ranges) {
    if (std::isnan(range)) continue;
    ++valid;
    squares += (range - 4.95) * (range - 4.95);
  }
  EXPECT_NEAR(valid, 3200, 100);
  EXPECT_NEAR(std::sqrt(squares / valid), 0.03, 0.002);
}

TEST(SimulatedLidar, ScansComeAtItsRateOnceTheyAreWhole) {
  RobotSettings settings = room_crossing();
  settings.lidar = {.beams = 20, .rate = 5, .sweep = 0.1};
  RobotRig rig(empty_room(), settings);
  for (const double stamp : {-1.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.2}) {
    const LaserScan* const scan = rig.robot.sense().scan;
    EXPECT_NEAR(scan != nullptr ? scan->time : -1, stamp, 1e-9) << rig.robot.time();
    rig.robot.drive({});
  }
  EXPECT_DOUBLE_EQ(rig.robot.sense().scan->time_increment, 0.005);
}

TEST(SimulatedLidar, EachBeamLeavesFromWhereTheRobotIsAtItsTime) {
  // At the slower sweep, turning right undoes the lidar's own turning.
  for (const double field_of_view : {2 * M_PI, 0.1}) {
    RobotSettings settings = room_crossing();
    settings.start = {3, 2, 0};
    settings.navigator.limits = {1, 1000, 2, 1000};
    settings.lidar = {.beams = 90,
                      .field_of_view = field_of_view,
                      .mount = {0.1, 0, 0},
                      .rate = 10,
                      .sweep = 0.1};
    RobotRig rig(empty_room(), settings);
    for (int step = 0; step < 10; ++step) rig.robot.drive({1, -1.5});
    const LaserScan scan = *rig.robot.sense().scan;
    for (int beam = 0; beam < 90; ++beam) {
      const double ago = rig.robot.time() - (scan.time + beam * scan.time_increment);
      const Pose sensor = Axes(after_arc(rig.robot.pose(), -ago, 1.5 * ago)).to_world(scan.mount);
      const Point direction = unit_at(sensor.yaw + scan.angle_min + beam * scan.angle_increment);
      const Point end = sensor.position() + direction * scan.ranges[beam];
      ASSERT_NEAR(std::min({end.x - 0.05, 5.95 - end.x, end.y - 0.05, 3.95 - end.y}), 0, 0.003);
    }
  }
}

TEST(SimulatedLidar, FailsAsItIsToldAndRecovers) {
  RobotSettings settings = room_crossing();
  settings.lidar.failures = {{0.04, 0.06, SensorFault::kSilent},
                             {0.14, 0.21, SensorFault::kFrozen},
                             {0.24, 0.26, SensorFault::kInvalid}};
  RobotRig rig(empty_room(), settings);
  std::vector<std::string> seen;
  for (int step = 0; step < 7; ++step, rig.robot.drive({})) {
    const LaserScan* const scan = rig.robot.sense().scan;
    seen.push_back(scan == nullptr               ? "none"
                   : std::isnan(scan->ranges[0]) ? "nan"
                                                 : std::to_string(std::lround(scan->time / 0.05)));
  }
  EXPECT_EQ(seen, (std::vector<std::string>{"0", "none", "2", "2", "2", "nan", "6"}));
}

TEST(SimulatedCamera, SeesTheFloorAndALowBoxThatTheLidarMisses) {
  const Grid floor(120, 80, {.resolution = 0.05});
  const Discs none;
  const std::vector<LowObstacle> low{{{{0.8, 3}, {1.2, 3.4}}, 0.15}};
  const TrueGeometry geometry(floor, none, low);
  RobotSettings settings = room_crossing();
  settings.start.yaw = M_PI / 2;
  settings.sensors = {LidarSettings{}, CameraSettings{.mount = {0.1, 0, 0.5, 0, 0.4, 0}}};
  SimulatedRobot robot(settings, geometry, 1);
  const RobotState state = robot.sense();
  EXPECT_TRUE(
      std::ranges::all_of(state.scan->ranges, [](float range) { return std::isinf(range); }));

  const std::span<const float> points = state.clouds[0].points;
  std::multiset<std::string> surfaces;
  for (std::size_t i = 0; i < points.size(); i += 3) {
    if (std::isnan(points[i])) continue;
    const double ahead = 0.1 + points[i] * std::cos(0.4) + points[i + 2] * std::sin(0.4);
    const double height = 0.5 - points[i] * std::sin(0.4) + points[i + 2] * std::cos(0.4);
    const bool over_box = std::abs(points[i + 1]) < 0.2001 && ahead > 0.9999 && ahead < 1.4001;
    if (std::abs(height) < 1e-4) {
      surfaces.insert("floor");
    } else {
      surfaces.insert(!over_box ? "air" : std::abs(height - 0.15) < 1e-4 ? "top" : "side");
    }
  }
  EXPECT_GT(surfaces.count("floor"), 1000U);
  EXPECT_GT(surfaces.count("top"), 20U);
  EXPECT_GT(surfaces.count("side"), 20U);
  EXPECT_EQ(surfaces.count("air"), 0U);
  EXPECT_TRUE(geometry.touches(Footprint::disc(0.2), {1, 2.81, 0}));
}

TEST(Localiser, DriftsBetweenFixes) {
  RobotSettings settings = room_crossing();
  settings.navigator.limits.acceleration = 1000;
  settings.odometry = {.fix_interval = 1, .distance_error = 0.1, .reported = true};
  RobotRig rig(empty_room(), settings);
  for (int step = 0; step < 30; ++step, rig.robot.drive({1, 0})) {
    const RobotState state = rig.robot.sense();
    EXPECT_NEAR(state.pose.x - rig.robot.pose().x, step % 20 * 0.005, 0.003) << step;
    EXPECT_NEAR(state.odometry.value_or(Pose{}).x, step * 0.055, 0.004);
  }
}

}  // namespace
}  // namespace veer::testing
