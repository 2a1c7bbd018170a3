// What the ROS 2 node and the Nav2 plugin leave to the library.

#include <gtest/gtest.h>

#include "fields/mapping/room.hpp"
#include "planners/navigator/errand.hpp"
#include "planners/route/costmap_router.hpp"

namespace veer::testing {
namespace {

class HostedRouter : public ::testing::Test {
 protected:
  CostmapRouter::Answer ask(const CostmapRouter::Question& question) {
    router.update(costs.cells(), costs.width(), costs.frame());
    return router.route(question);
  }

  Grid costs{100, 60, {.resolution = 0.1, .origin = {-1, -1, 0}}};
  CostmapRouter router{"auto", {}};
};

TEST_F(HostedRouter, JoinsTheExactEndsByOpenPointsACellApart) {
  costs.fill({{50, 0}, {52, 45}}, kLethal);
  const auto answer = ask({{0.03, 0.02}, {8.01, 0.04}});
  ASSERT_EQ(answer.status, Status::kFound);
  EXPECT_EQ(answer.points.front(), (Point{0.03, 0.02}));
  EXPECT_NEAR(norm(answer.points.back() - Point{8.01, 0.04}), 0, 1e-9);
  for (std::size_t i = 1; i < answer.points.size(); ++i) {
    EXPECT_LE(norm(answer.points[i] - answer.points[i - 1]), 0.1 + 1e-9);
    EXPECT_EQ(costs.at(costs.frame().cell_at(answer.points[i])), kFree);
  }
}

TEST_F(HostedRouter, PassesOnOnlyTheCellsThatDiffer) {
  ask({{0, 0}, {8, 0}});
  const Revision before = router.costmap().revision();
  costs.fill({{40, 50}, {42, 51}}, kLethal);
  EXPECT_EQ(ask({{0, 0}, {8, 0}}).expansions, 0);
  EXPECT_EQ(router.costmap().revision() - before, 6U);
}

TEST_F(HostedRouter, FollowsACostmapThatMovesOrGrows) {
  ask({{0, 0}, {8, 0}});
  costs.grow({{-50, 0}, {0, 0}}, kFree);
  EXPECT_EQ(ask({{-5, 0}, {8, 0}}).status, Status::kFound);
  EXPECT_EQ(ask({{-7, 0}, {8, 0}}).reason, Reason::kOutsideMap);
}

TEST_F(HostedRouter, EndsAtTheNearestCellThatItCanReachWithinTheTolerance) {
  costs.fill({{60, 0}, {62, 59}}, kLethal);  // From x = 5 to 5.3.
  const Point in_the_wall{5.25, 2.05};
  EXPECT_EQ(ask({{0, 0}, in_the_wall}).reason, Reason::kGoalBlocked);
  EXPECT_EQ(ask({{0, 0}, in_the_wall, 0.2}).reason, Reason::kWalledOff);
  for (const Point goal : {in_the_wall, Point{5.35, 2.05}}) {
    const auto answer = ask({{0, 0}, goal, 0.5});
    ASSERT_EQ(answer.status, Status::kFound);
    EXPECT_NEAR(norm(answer.points.back() - Point{4.95, 2.05}), 0, 1e-9);
  }
}

TEST_F(HostedRouter, LeavesInscribedCellsButNotLethalOnes) {
  costs.fill(Box::around({10, 10}, 2), kInscribed);
  EXPECT_EQ(ask({{0.05, 0.05}, {8, 0}, 0, 0.5}).status, Status::kFound);
  costs.fill(Box::around({10, 10}, 2), kLethal);
  EXPECT_EQ(ask({{0.05, 0.05}, {8, 0}, 0, 0.5}).reason, Reason::kStartBlocked);
}

TEST_F(HostedRouter, StopsWhenAsked) {
  EXPECT_EQ(ask({{0, 0}, {8, 0}, 0, 0, [] { return true; }}).status, Status::kCancelled);
}

TEST(Errand, FailsOnlyAfterAnUnbrokenWait) {
  Errand errand(5);
  const auto follow = [&](double time, DriveStatus status) {
    return errand.follow(time, {{}, status});
  };
  EXPECT_EQ(follow(100, DriveStatus::kStopped), Errand::Verdict::kUnderWay);
  EXPECT_EQ(follow(104, DriveStatus::kRecovering), Errand::Verdict::kUnderWay);
  EXPECT_EQ(follow(105, DriveStatus::kRecovering), Errand::Verdict::kUnderWay);
  EXPECT_EQ(follow(109, DriveStatus::kNoRoute), Errand::Verdict::kUnderWay);
  EXPECT_EQ(follow(111, DriveStatus::kNoRoute), Errand::Verdict::kFailed);
  EXPECT_EQ(errand.recoveries(), 1);
  EXPECT_EQ(follow(112, DriveStatus::kArrived), Errand::Verdict::kReached);
  EXPECT_EQ(follow(112, DriveStatus::kStuck), Errand::Verdict::kFailed);
}

TEST(Room, GrowsSeldomAndWithinItsLimit) {
  LaserMap map(Grid(10, 10, {.resolution = 0.1, .fill = kUnknown}));
  ASSERT_TRUE(make_room(map, {-3, 4}, 1, 1'000'000));
  const Box grown = map.grid().bounds();
  EXPECT_TRUE(map.grid().contains(map.grid().frame().cell_at({-4, 5})));
  EXPECT_TRUE(make_room(map, {-3.5, 4}, 1, 1'000'000));
  for (const double x : {5000.0, 1e300, std::nan("")}) {
    EXPECT_FALSE(make_room(map, {x, 0}, 1, 1'000'000));
  }
  EXPECT_EQ(map.grid().bounds(), grown);
}

TEST(Room, TakesAPriorThatReachesOutside) {
  LaserMap map(Grid(10, 10, {.resolution = 0.1, .fill = kUnknown}));
  Grid prior(40, 20, {.resolution = 0.1, .origin = {-2, -1, 0}});
  prior.set({0, 19}, kLethal);
  take_whole_prior(map, prior);
  EXPECT_EQ(map.grid().at(map.grid().frame().cell_at({-1.95, 0.95})), kLethal);
}

}  // namespace
}  // namespace veer::testing
