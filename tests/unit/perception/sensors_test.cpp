// Several sensors, and the ways in which their data can mislead.

#include <array>
#include <functional>

#include <gtest/gtest.h>

#include <veer/planners/navigator.hpp>

#include "tests/support/errors.hpp"
#include "tests/support/perception_rig.hpp"

namespace veer::testing {
namespace {

constexpr double kHalfTurn = std::numbers::pi;

// A whole Navigator, which drives from the origin along the x axis.
struct Trip {
  explicit Trip(NavigatorOptions options = {}, const Grid& prior = blank_floor(5))
      : navigator(prior, quick(std::move(options))) {
    navigator.set_goal({3, 0});
  }
  static NavigatorOptions quick(NavigatorOptions options) {
    options.planning.capacity = 1 << 16;
    return options;
  }

  DriveCommand step(std::span<const LaserScan> scans) {
    RobotState state = world.state();
    state.scans = scans;
    const DriveCommand command = navigator.step(state);
    world.drive(command.velocity());
    clearance = std::min(clearance, world.distance_to_still(world.pose().position()) - 0.2);
    return command;
  }
  // `spoil` may change each scan's ranges.
  bool arrives(
      double seconds, const std::function<void()>& spoil = [] {}) {
    while (world.time() < seconds) {
      const LaserScan scan = world.scan(lidar);
      spoil();
      if (step({&scan, 1}).status() == DriveStatus::kArrived) return true;
    }
    return false;
  }

  ScannedWorld world;
  TestLidar lidar{.beams = 240};
  Navigator navigator;
  double clearance = HUGE_VAL;
};

class TwoLidars : public ::testing::Test {
 protected:
  TestLidar front{.beams = 90, .field_of_view = kHalfTurn, .mount = {0.15, 0, 0}};
  TestLidar rear{.beams = 90, .field_of_view = kHalfTurn, .mount = {-0.15, 0, kHalfTurn}};
};

TEST_F(TwoLidars, FedInTurnStopTheRobotWhenOneFreezesOrFallsSilent) {
  for (const bool silent : {false, true}) {
    Trip trip;
    LaserScan last_front;
    for (int step = 0; step < 50; ++step) {
      const bool works = step < 20 || step >= 40;
      if (works) last_front = trip.world.scan(front);
      const LaserScan scan =
          step % 2 == 0 && (works || !silent) ? last_front : trip.world.scan(rear);
      const DriveCommand command = trip.step({&scan, 1});
      const bool is_stopped = command.reason() == DriveReason::kStaleScan;
      if (step < 28 || step >= 30) {
        EXPECT_EQ(is_stopped, step >= 30 && step < 40) << step;
      }
    }
  }
}

TEST_F(TwoLidars, BothCountWithEqualStamps) {
  for (const bool together : {false, true}) {
    PerceptionRig rig;
    rig.world.posts = {{{2, 0}, 0.2}, {{-2, 0}, 0.2}};
    const std::array scans{rig.world.scan(front), rig.world.scan(rear)};
    for (std::size_t step = 0; step < 2; ++step) {
      RobotState state = rig.world.state();
      state.scans = together ? std::span<const LaserScan>(scans) : std::span(&scans[step], 1);
      rig.feed(state);
      rig.world.drive({});
    }
    EXPECT_GT(rig.marks_near({1.8, 0}, 0.1), 0);
    EXPECT_GT(rig.marks_near({-1.8, 0}, 0.1), 0);
  }
}

TEST_F(TwoLidars, ANamedOneIsAwaitedFromTheStartUnlessItIsOptional) {
  for (const double timeout : {0.2, HUGE_VAL}) {
    PerceptionRig rig({.sensors = {{.name = "front"}, {.name = "rear", .timeout = timeout}}});
    rig.lidar.name = "front";
    rig.step();
    EXPECT_EQ(rig.sensing.is_stale(rig.world.time()), timeout == 0.2);
  }
}

TEST(OneLidar, NeverGoesStaleBecauseItsMountIsNoisyOrPans) {
  const std::array<std::function<Pose(int, Random&)>, 4> mounts{
      [](int, Random& random) {
        return Pose{0.1 + 0.03 * random.normal(), 0, 0};
      },
      [](int, Random& random) {
        return Pose{0.1, 0, 0.2 * random.normal()};
      },
      [](int step, Random&) {
        return Pose{0.1, 0, 1.5 * std::sin(step * 0.1)};
      },
      [](int step, Random&) {
        return Pose{0.1, 0, step / 25 % 4 * 1.2};
      }};
  for (const auto& mount_at : mounts) {
    for (const bool has_company : {false, true}) {
      PerceptionRig rig({}, blank_floor(1));
      TestLidar fixed{.beams = 20, .mount = {-0.4, 0, kHalfTurn}};
      rig.lidar.beams = 20;
      for (int step = 0; step < 300; ++step) {
        rig.lidar.mount = mount_at(step, rig.world.random);
        const LaserScan scan = rig.world.scan(has_company && step % 2 == 1 ? fixed : rig.lidar);
        RobotState state = rig.world.state();
        state.scan = &scan;
        rig.feed(state);
        ASSERT_FALSE(rig.sensing.is_stale(state.time)) << &mount_at - mounts.data() << " " << step;
        rig.world.drive({});
      }
    }
  }
}

TEST(BlindZone, KeepsAPostThatCameIntoItWhateverItReads) {
  for (const float reading : {-HUGE_VALF, NAN, 0.0F, HUGE_VALF}) {
    PerceptionRig rig;
    rig.lidar = {.beams = 720, .range_min = 0.45, .too_close = reading};
    rig.world.posts = {{{1.3, 0.02}, 0.015}};
    rig.run(2, {0.5, 0});
    // For longer than near returns are kept, so that the mark must stand for it.
    for (const double wait : {1, 11}) {
      rig.run(wait);
      EXPECT_LT(rig.nearest_obstacle_to({1.285, 0.02}), 0.03) << reading;
      EXPECT_GT(rig.marks_near({1.3, 0.02}, 0.05), 0) << reading;
    }
  }
}

TEST(BlindZone, SomethingTooCloseFromTheStartIsNotTouched) {
  for (const double gap : {0.02, 0.1, 0.22}) {
    Trip trip;
    trip.lidar.range_min = 0.45;
    trip.world.posts = {{{0.28 + gap, 0.03}, 0.08}};
    trip.arrives(6);
    EXPECT_GT(trip.clearance, 0.01) << gap;
  }
}

TEST(BlindZone, WallsThatWereSeenBeforeDoNotCloseACorridorInIt) {
  Trip trip;
  trip.lidar.range_min = 0.45;
  trip.world.walls = {{{1, 0.36}, {2.2, 0.36}},
                      {{1, -0.36}, {2.2, -0.36}},
                      {{1, 0.36}, {1, 5}},
                      {{1, -0.36}, {1, -5}}};
  EXPECT_TRUE(trip.arrives(15));
  EXPECT_GT(trip.clearance, 0.03);
}

TEST(NoReturn, AtExactlyTheGreatestRangeMarksNothing) {
  Trip trip;
  trip.lidar = {.beams = 240, .range_max = 3.5, .no_return = 3.5F};
  EXPECT_TRUE(trip.arrives(10));
  EXPECT_EQ(std::ranges::count(trip.navigator.map().grid().cells(), kLethal), 0);
}

TEST(NoReturn, ReadAsZeroNeedsItsSetting) {
  for (const ZeroReading zero : {ZeroReading::kInvalid, ZeroReading::kNoReturn}) {
    Trip trip({.sensors = {{.zero = zero}}});
    trip.lidar.no_return = 0;
    EXPECT_EQ(trip.arrives(10), zero == ZeroReading::kNoReturn);
  }
}

// Four struts, each three beams wide.
void add_struts(Trip& trip, const std::function<float()>& reading) {
  for (const int first : {20, 100, 137, 217}) {
    std::generate_n(trip.lidar.ranges.begin() + first, 3, reading);
  }
}

TEST(Struts, JustInsideTheOutlineAreNotObstaclesDespiteNoise) {
  Trip trip;
  trip.world.add_room({-2, -2}, {4.5, 2});
  const auto noisy = [&] { return static_cast<float>(0.19 + 0.01 * trip.world.random.normal()); };
  EXPECT_TRUE(trip.arrives(9, [&] { add_struts(trip, noisy); }));
}

TEST(Struts, ThatReadTooCloseAreIgnoredIfTheBlindZoneIsInsideTheRobotOrTheyAreMasked) {
  const auto around = [](int first) {
    const double angle = (first + 1 - 119.5) * 1.5 * kHalfTurn / 240;
    return Sector{angle - 0.04, angle + 0.04};
  };
  Trip inside;
  Trip masked({.sensors = {{.masked = {around(20), around(100), around(137), around(217)}}}});
  inside.lidar.range_min = 0.15;
  masked.lidar.range_min = 0.3;
  for (Trip* const trip : {&inside, &masked}) {
    EXPECT_TRUE(trip->arrives(9, [&] { add_struts(*trip, [] { return -HUGE_VALF; }); }));
  }
}

TEST(Struts, ThatReadTooCloseAreLearntOnceTheRobotHasTurned) {
  Trip trip;
  trip.lidar.range_min = 0.3;
  EXPECT_TRUE(trip.arrives(20, [&] { add_struts(trip, [] { return -HUGE_VALF; }); }));
}

// What a camera 0.4 m up, which looks down by 0.2 rad, sees of the floor and of a box on it.
std::vector<float> depth_image(double to_box, double box_height) {
  std::vector<float> points;
  for (int column = -30; column <= 30; ++column) {
    for (int row = -20; row <= 20; ++row) {
      const double y = column * 0.015;
      const double z = row * 0.02;
      const double ahead = std::cos(0.2) + z * std::sin(0.2);
      const double down = std::sin(0.2) - z * std::cos(0.2);
      double depth = down > 0.05 ? 0.4 / down : NAN;
      if (const double face = to_box / ahead;
          std::abs(y * face) < 0.2 && !(depth < face) && 0.4 - down * face < box_height) {
        depth = face;
      }
      for (const double part : {depth, y * depth, z * depth}) {
        points.push_back(static_cast<float>(part));
      }
    }
  }
  return points;
}

class LidarAndCamera : public ::testing::Test, protected PerceptionRig {
 protected:
  // The box's face is at x = 2.
  void watch(double seconds, double speed, double box_height) {
    for (const double end = world.time() + seconds; world.time() < end;) {
      world.drive({speed, 0});
      scan = world.scan(lidar);
      const std::vector<float> points = depth_image(2 - world.pose().x, box_height);
      const PointCloud cloud{world.time(), points, 3, {.z = 0.4, .pitch = 0.2}};
      RobotState state = world.state();
      state.scan = &scan;
      // The camera is the slower.
      state.clouds = std::span(&cloud, std::lround(world.time() * 20) % 3 == 0 ? 1 : 0);
      feed(state);
    }
  }
};

TEST_F(LidarAndCamera, ALowBoxStaysThoughTheLidarSeesOverItAndItSinksOutOfView) {
  watch(1, 0, 0.15);
  EXPECT_GT(marks_near({2, 0}, 0.1), 2);
  watch(3.5, 0.5, 0.15);
  watch(2, 0, 0.15);
  EXPECT_GT(marks_near({2, 0}, 0.1), 2);
  EXPECT_LT(nearest_obstacle_to({2, 0}), 0.03);
  EXPECT_EQ(marks_near({1, 0}, 0.8), 0);
}

TEST_F(LidarAndCamera, TheCameraClearsABoxThatHasGoneAndIgnoresOneBelowItsBand) {
  watch(1, 0, 0.15);
  watch(2, 0, 0.04);
  EXPECT_EQ(marks_near({2, 0}, 1), 0);
  EXPECT_TRUE(near.obstacles.empty());
}

TEST(Sensors, DataWithAbsurdNumbersIsSurvived) {
  PerceptionRig rig;
  rig.world.add_room({-2, -2}, {2, 2});
  for (const double absurd : {0.0, -1.0, 1e9, -1e300, 1e-300, HUGE_VAL, std::nan("")}) {
    for (int field = 0; field < 15; ++field) {
      rig.step();
      rig.world.drive({});
      LaserScan scan = rig.world.scan(rig.lidar);
      const std::vector<float> points = depth_image(1, 0.3);
      PointCloud cloud{scan.time, points, 3, {.z = 0.4}};
      Track track;
      RobotState state = rig.world.state();
      Pose& odometry = state.odometry.emplace();
      *std::array{&scan.angle_min,      &scan.angle_increment, &scan.range_min,
                  &scan.range_max,      &scan.mount.x,         &scan.mount.yaw,
                  &scan.time_increment, &cloud.mount.z,        &cloud.mount.x,
                  &cloud.mount.pitch,   &cloud.range_min,      &cloud.field_of_view,
                  &track.position.x,    &track.radius,         &odometry.x}[field] = absurd;
      state.scan = &scan;
      state.clouds = {&cloud, 1};
      state.tracks = {&track, 1};
      rig.feed(state);
    }
  }
  rig.run(1);
  EXPECT_LT(rig.nearest_obstacle_to({2, 0}), 0.05);
}

TEST(Sensors, SettingsThatAreOutOfRangeAreNamed) {
  const auto refusal = [](const NavigatorOptions& options) {
    return error_of([&] { PerceptionRig rig(options, blank_floor(1)); });
  };
  EXPECT_EQ(refusal({.sensors = {{.name = "top", .timeout = 0}}}),
            "sensor 'top': timeout must be above 0");
  EXPECT_EQ(refusal({.sensors = {{.name = "a"}, {.name = "a"}}}), "sensors has the name 'a' twice");
  EXPECT_EQ(refusal({.tracking = {.range = -1}}), "tracking.range must be a finite number above 0");
}

}  // namespace
}  // namespace veer::testing
