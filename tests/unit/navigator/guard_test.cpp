#include "safety/guard.hpp"

#include <vector>

#include <gtest/gtest.h>

namespace veer::navigation {
namespace {

// A robot 0.6 m long and 0.2 m wide, facing a wall whose face is at x = 3. Left of x = 1 it has
// seen nothing.
class GuardBeforeAWall : public ::testing::Test {
 protected:
  static Grid walled_floor() {
    Grid grid(80, 40, {.resolution = 0.05});
    grid.fill({{60, 0}, {60, 39}}, kLethal);
    grid.fill({{0, 0}, {19, 39}}, kUnknown);
    return grid;
  }

  void place(Pose pose, Velocity velocity) {
    vehicle.lose_track();
    vehicle.observe({0, pose, {}, velocity});
    guard.look({mapping.surroundings(pose.position(), 2).obstacles, tracks});
  }
  bool allows(Pose pose, Velocity velocity) {
    place(pose, velocity);
    return guard.allows({velocity});
  }

  Vehicle vehicle{Footprint::rectangle(0.6, 0.2), {{1, 1, 2, 2}, 0.05, 0}};
  Mapping mapping{walled_floor(), {.unknown_as = kFree, .reach = 2, .blind = true}};
  std::vector<Track> tracks;
  Guard guard{vehicle, mapping, {0.03, 1000}};
};

TEST_F(GuardBeforeAWall, CountsTheWholeStoppingDistance) {
  // From 1 m/s, one period and the braking take 0.55 m.
  EXPECT_TRUE(allows({2.05, 1, 0}, {1, 0}));
  EXPECT_FALSE(allows({2.2, 1, 0}, {1, 0}));
  EXPECT_TRUE(allows({2.2, 1, 0}, {0.7, 0}));
}

TEST_F(GuardBeforeAWall, LetsTheRobotPassAlongsideButNotTurnThere) {
  const Pose alongside{2.8, 0.7, 1.5708};
  EXPECT_TRUE(allows(alongside, {1, 0}));
  EXPECT_FALSE(allows(alongside, {0, 2}));
}

TEST_F(GuardBeforeAWall, WithinTheMarginAllowsOnlyLeaving) {
  EXPECT_FALSE(allows({2.69, 1, 0}, {0.02, 0}));
  EXPECT_TRUE(allows({2.69, 1, 0}, {-0.2, 0}));
}

TEST_F(GuardBeforeAWall, WithinTheMarginLetsTheRobotSlideAlong) {
  EXPECT_TRUE(allows({2.878, 0.7, std::numbers::pi / 2}, {0.05, 0}));
}

TEST_F(GuardBeforeAWall, BacksOnlyOverGroundThatIsKnown) {
  EXPECT_TRUE(allows({1.5, 1, 0}, {-0.2, 0}));
  EXPECT_FALSE(allows({1.32, 1, 0}, {-0.2, 0}));
}

TEST_F(GuardBeforeAWall, BrakesWhenItRefuses) {
  place({2.2, 1, 0}, {1, 0});
  const Guard::Verdict verdict = guard.guard({{1, 0}});
  EXPECT_TRUE(verdict.cut_in);
  EXPECT_NEAR(verdict.demand.linear, 0.95, 1e-9);
}

TEST_F(GuardBeforeAWall, AllowsForWhereAMoverWillBe) {
  tracks = {{.position = {2.1, 0.1}, .velocity = {0, 1}}};
  EXPECT_FALSE(allows({1.3, 1, 0}, {1, 0}));
  tracks.front().velocity = {0, -1};
  EXPECT_TRUE(allows({1.3, 1, 0}, {1, 0}));
}

TEST_F(GuardBeforeAWall, LetsTheRobotLeaveAMoverThatItCannotEscape) {
  tracks = {{.position = {0.8, 1}, .velocity = {1.5, 0}}};
  EXPECT_TRUE(allows({1.5, 1, 0}, {0.5, 0}));
  EXPECT_FALSE(allows({1.5, 1, 0}, {-0.2, 0}));
}

}  // namespace
}  // namespace veer::navigation
