#include "safety/guard.hpp"

#include <gtest/gtest.h>

#include "perception/mapping.hpp"

namespace veer::navigation {
namespace {

// A robot 0.6 m long and 0.2 m wide, facing a wall whose face is at x = 3.
class GuardBeforeAWall : public ::testing::Test {
 protected:
  static Grid walled_floor() {
    Grid grid(80, 40, {.resolution = 0.05});
    grid.fill({{60, 0}, {60, 39}}, kLethal);
    return grid;
  }

  bool allows(Pose pose, Velocity velocity) {
    guard.look(mapping.surroundings(pose.position(), 2), {pose, velocity});
    return guard.allows(velocity);
  }

  NavigatorOptions options{.footprint = Footprint::rectangle(0.6, 0.2), .limits = {1, 1, 2, 2}};
  Mapping mapping{walled_floor(), {.reach = 2}};
  Guard guard{options, 0.05};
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

}  // namespace
}  // namespace veer::navigation
