#include <gtest/gtest.h>

#include "tests/support/perception_rig.hpp"

namespace veer::testing {
namespace {

class Watching : public ::testing::Test, protected PerceptionRig {
 protected:
  Watching() : PerceptionRig({}, blank_floor(7)) { lidar.beams = 720; }

  [[nodiscard]] const Track* track_of(std::size_t index) const {
    return track_at(world.pedestrians[index].at(world.time()).position());
  }
  // Infinite if there is no track.
  [[nodiscard]] double velocity_error(std::size_t index) const {
    const Track* const track = track_of(index);
    if (track == nullptr) return HUGE_VAL;
    return norm(track->velocity - world.pedestrians[index].velocity_at(world.time()));
  }
  [[nodiscard]] std::uint32_t id_of(std::size_t index) const {
    return track_of(index) != nullptr ? track_of(index)->id : 0;
  }
};

TEST_F(Watching, MoversOfEverySizeAndHeadingAreTrackedEarlyAndFar) {
  for (const double radius : {0.06, 0.25, 0.5}) {
    for (const Point heading : {Point{1, 0}, {-1, 0}, {0, 1}}) {
      for (const double speed : {0.5, 2.0}) {
        PerceptionRig rig({}, blank_floor(1));
        rig.lidar.beams = 720;
        const Pedestrian mover{{{9.5, 1}, Point{9.5, 1} + heading * 9}, speed, radius};
        rig.world.pedestrians = {mover};
        rig.run(0.3 + 0.3 / speed);
        const Track* const track = rig.track_at(mover.at(rig.world.time()).position());
        ASSERT_NE(track, nullptr) << radius << " " << heading.x << " " << speed;
        EXPECT_LT(norm(track->velocity - heading * speed), 0.25);
        EXPECT_NEAR(track->radius, radius < 0.1 ? 0.3 : radius, 0.06);
      }
    }
  }
}

TEST_F(Watching, TwoLegsAreOnePerson) {
  world.pedestrians = {{.way = {{6, -3}, {1, 2}}, .speed = 1.2, .legs = true}};
  run(0.7);
  const std::uint32_t id = id_of(0);
  while (world.time() < 5) {
    step();
    ASSERT_EQ(near.tracks.size(), 1U);
    ASSERT_EQ(id_of(0), id);
    ASSERT_LT(velocity_error(0), 0.35);
    ASSERT_GE(near.tracks[0].radius, 0.3);
  }
}

TEST_F(Watching, ASuddenTurnIsFollowedWithinAQuarterOfASecond) {
  world.pedestrians = {{.way = {{4, -3}, {4, 0}, {0, -1}}, .speed = 1.5}};
  run(1.9);
  const std::uint32_t id = id_of(0);
  EXPECT_LT(velocity_error(0), 0.05);
  run(0.35);
  EXPECT_LT(velocity_error(0), 0.25);
  EXPECT_EQ(id_of(0), id);
}

TEST_F(Watching, AHiddenMoverCoastsAndIsPickedUpAgain) {
  world.walls = {{{2, -0.5}, {2, 0.5}}};
  world.pedestrians = {{.way = {{4, -4}, {4, 4}}, .speed = 1.3}};
  run(1);
  const std::uint32_t id = id_of(0);
  run(2.3);
  ASSERT_EQ(id_of(0), id);
  EXPECT_GT(track_of(0)->unseen_for, 0.5);
  EXPECT_GT(track_of(0)->position_sigma, 0.08);
  run(1.5);
  EXPECT_EQ(id_of(0), id);
  EXPECT_EQ(near.tracks.size(), 1U);
}

TEST_F(Watching, TwoWhoBrushPastEachOtherAndAWallKeepTheirTracks) {
  world.walls = {{{4.85, -6}, {4.85, 6}}};
  world.pedestrians = {{.way = {{4.5, -3}, {4.5, 4}}}, {.way = {{3.9, 3}, {3.9, -4}}}};
  run(1);
  const std::pair ids(id_of(0), id_of(1));
  run(3.5);
  EXPECT_EQ(std::pair(id_of(0), id_of(1)), ids);
  EXPECT_LT(velocity_error(0) + velocity_error(1), 0.2);
  EXPECT_EQ(near.tracks.size(), 2U);
}

TEST_F(Watching, TwoWhoWalkShoulderToShoulderAreTwo) {
  world.pedestrians = {{.way = {{5, 0.28}, {1, 0.28}}}, {.way = {{5, -0.28}, {1, -0.28}}}};
  run(1.5);
  EXPECT_NE(id_of(0), id_of(1));
  EXPECT_LT(velocity_error(0) + velocity_error(1), 0.2);
}

TEST_F(Watching, AMoverLeavesNoMarksAndBecomesAnObstacleWhenItStops) {
  world.pedestrians = {{.way = {{2, 0}, {4, 0}}, .start = 1}};
  run(1);
  EXPECT_GT(marks_near({1.7, 0}, 0.2), 0);
  EXPECT_TRUE(near.tracks.empty());
  run(0.4);
  while (world.time() < 3) {
    step();
    ASSERT_EQ(marks_near({3, 0}, 2), 0) << world.time();
    ASSERT_TRUE(near.obstacles.empty());
  }
  run(1.3);
  EXPECT_TRUE(near.tracks.empty());
  EXPECT_GT(marks_near({3.7, 0}, 0.2), 0);
  EXPECT_LT(nearest_obstacle_to({3.7, 0}), 0.03);
}

TEST_F(Watching, SomethingThatAppearsAndStandsIsNoMover) {
  run(1);
  world.posts = {{{2, 0}, 0.3}};
  while (world.time() < 2) {
    step({0.5, 0});
    ASSERT_TRUE(near.tracks.empty());
    ASSERT_LT(nearest_obstacle_to({1.7, 0}), 0.03);
  }
}

TEST_F(Watching, EveryReturnIsAnObstacleOrLiesInATrack) {
  furnish(world, 30);
  for (int i = 0; i < 10; ++i) {
    const Point from = Point{0, 2} + unit_at(i) * 4;
    world.pedestrians.push_back(
        {{from, unit_at(i * 2.4) * 3, from}, 0.4 + 0.15 * i, 0.3, i % 2 == 0});
  }
  int covered = 0;
  while (world.time() < 4) {
    step(weave(world.time()));
    const Axes map(sensed.to_map);
    for (std::size_t i = 0; i < sensed.views[0]->beams.size(); i += 3) {
      const sensing::Beam& beam = sensed.views[0]->beams[i];
      if (beam.echo != sensing::Echo::kHit || beam.range > 5.9) continue;
      const Point end = map.to_world(beam.end());
      const bool in_track = std::ranges::any_of(near.tracks, [&](const Track& track) {
        return norm(track.position - end) <= track.radius + 1e-6;
      });
      covered += in_track ? 1 : 0;
      ASSERT_TRUE(in_track || nearest_obstacle_to(truly(end)) < 0.046) << world.time();
    }
  }
  EXPECT_GT(covered, 500);
}

TEST(StillWorlds, GiveAlmostNoTracksUnderNoisyFixesAndAnUntimedSweep) {
  std::size_t tracks = 0;
  std::size_t scans = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    PerceptionRig rig;
    rig.world = ScannedWorld({}, seed);
    furnish(rig.world, 40);
    rig.world.fix_every = 4;
    rig.lidar = {.beams = 540, .sweep = 0.1};
    while (rig.world.time() < 8) {
      rig.step(weave(rig.world.time()));
      scans += rig.sensed.views.size();
      tracks += rig.sensed.views.size() * rig.near.tracks.size();
    }
  }
  EXPECT_LT(static_cast<double>(tracks), 0.05 * static_cast<double>(scans));
}

TEST_F(Watching, AWallThatALidarSeesOnlyInPatchesIsNoMoverButAWalkerIs) {
  world.walls = {{{-3, 2}, {6, 2}}};
  world.pedestrians = {{.way = {{5, -1}, {-3, -1}}, .speed = 1, .legs = true}};
  std::size_t others = 0;
  while (world.time() < 4) {
    world.drive({0.3, 0});
    scan = world.scan(lidar);
    for (int first = 360; first < 720; first += 12) {
      if (world.random.chance(0.4)) std::fill_n(lidar.ranges.begin() + first, 12, HUGE_VALF);
    }
    RobotState state = world.state();
    state.scan = &scan;
    feed(state);
    if (world.time() > 1.5) others += near.tracks.size() - (track_of(0) != nullptr ? 1 : 0);
  }
  EXPECT_TRUE(sensed.views[0]->fan.drops_out);
  EXPECT_LT(velocity_error(0), 0.3);
  EXPECT_LT(others, 10U);
}

TEST(CallersTracks, AreShownOnceAndKeepTheirReturnsOutOfTheMap) {
  for (const bool enabled : {false, true}) {
    PerceptionRig rig({.tracking = {.enabled = enabled}});
    const Pedestrian mover{.way = {{3, -2}, {3, 2}}};
    rig.world.pedestrians = {mover};
    while (rig.world.time() < 2) {
      rig.world.drive({0.2, 0.3});
      const LaserScan scan = rig.world.scan(rig.lidar);
      const std::array given{Track{7, mover.at(scan.time).position(), {0, 1}, 0.35},
                             Track{8, {NAN, 0}}};
      RobotState state = rig.world.state();
      state.scan = &scan;
      state.tracks = given;
      rig.feed(state);
      ASSERT_EQ(rig.near.tracks.size(), 1U);
      EXPECT_EQ(rig.near.tracks[0].id, 7U);
      EXPECT_LT(norm(rig.near.tracks[0].position - given[0].position), 1e-9);
    }
    EXPECT_EQ(rig.marks_near({3, 0}, 3), 0);
  }
}

TEST(TooManyMovers, TheNearestAreTracksAndTheRestObstacles) {
  PerceptionRig rig({.tracking = {.max_tracks = 1}});
  rig.world.pedestrians = {{.way = {{4, 2}, {4, 5}}}, {.way = {{2, 0}, {2, -3}}}};
  rig.run(1);
  ASSERT_EQ(rig.near.tracks.size(), 1U);
  EXPECT_NE(rig.track_at({2, -1}), nullptr);
  EXPECT_LT(rig.nearest_obstacle_to({4, 3}), 0.35);
}

}  // namespace
}  // namespace veer::testing
