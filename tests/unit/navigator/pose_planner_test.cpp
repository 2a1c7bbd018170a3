// The pose planner's contract. tests/pose_soak checks its trajectories and costs.

#include <gmock/gmock.h>

#include <veer/planners/pose_planner.hpp>

#include "tests/support/errors.hpp"
#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;

class Poses : public ::testing::Test {
 protected:
  // 12 by 4 m, with a wall across the lower half.
  Poses() { fill_between(floor, {6, 0}, {6.2, 2}); }

  static constexpr DriveLimits kCar{.base = Base::kCar, .turning_radius = 0.5};
  Grid floor{240, 80, {.resolution = 0.05}};
  PoseOptions options{.footprint = Footprint::rectangle(0.5, 0.3), .limits = kCar};
  PoseRequest request{{1.013, 1.02, 0.2}, {10.96, 0.81, -0.3}};
  PosePlan plan;
};

TEST_F(Poses, EndsExactlyOnAGoalThatIsOffTheLattice) {
  request.tolerance = 0.3;
  request.heading_tolerance = 0.3;
  ASSERT_EQ(PosePlanner(floor, options).plan(request, plan), Status::kFound);
  const Pose end = plan.trajectory().poses().back();
  EXPECT_NEAR(norm(end.position() - request.goal.position()), 0, 1e-6);
  EXPECT_NEAR(end.yaw, request.goal.yaw, 1e-6);
}

TEST_F(Poses, EndsWithinTheToleranceOfAGoalThatItCannotGetTo) {
  options.limits.reverse_speed = 0;
  request = {{8, 3, 0}, {6.5, 1, 0}, 0.7, 0.1};
  ASSERT_EQ(PosePlanner(floor, options).plan(request, plan), Status::kFound);
  EXPECT_GT(plan.trajectory().poses().back().x, 6.7);
  EXPECT_THAT(plan.trajectory().gears(), Each(Gear::kForward));
}

TEST_F(Poses, ReversesOnlyWhileThatIsCheaperThanGoingRound) {
  request = {{4, 2, 0}, {2.5, 2, 0}};
  const auto gear_at_weight = [&](double weight) {
    options.reverse_weight = weight;
    PosePlanner(floor, options).plan(request, plan);
    return plan.trajectory().gears()[10];
  };
  EXPECT_EQ(gear_at_weight(2), Gear::kReverse);
  EXPECT_EQ(gear_at_weight(20), Gear::kForward);
}

TEST_F(Poses, AForkTakesAPostBetweenItsTines) {
  options.footprint = Footprint::polygon({{0.6, 0.3},
                                          {-0.2, 0.3},
                                          {-0.2, -0.3},
                                          {0.6, -0.3},
                                          {0.6, -0.15},
                                          {0.1, -0.15},
                                          {0.1, 0.15},
                                          {0.6, 0.15}});
  fill_between(floor, {3.4, 2}, {3.45, 2.05});
  request.goal = {3, 2.025, 0};
  EXPECT_EQ(PosePlanner(floor, options).plan(request, plan), Status::kFound);
  options.footprint = Footprint::polygon({{0.6, 0.3}, {-0.2, 0.3}, {-0.2, -0.3}, {0.6, -0.3}});
  PosePlanner(floor, options).plan(request, plan);
  EXPECT_EQ(plan.reason(), Reason::kGoalBlocked);
}

TEST_F(Poses, SaysWhyThereIsNoTrajectory) {
  const auto reason_for = [&](const PoseRequest& asked) {
    PosePlanner(floor, options).plan(asked, plan);
    EXPECT_TRUE(plan.trajectory().empty());
    return plan.reason();
  };
  EXPECT_EQ(reason_for({{5.9, 1, 0}, request.goal}), Reason::kStartBlocked);
  EXPECT_EQ(reason_for({request.start, {13, 1, 0}}), Reason::kOutsideMap);
  EXPECT_EQ(reason_for({request.start, {9, 1, NAN}}), Reason::kBadHeading);
  options.capacity = 50;
  EXPECT_EQ(reason_for(request), Reason::kCapacity);
  fill_between(floor, {6, 2.25}, {6.2, 4});
  EXPECT_EQ(reason_for(request), Reason::kWalledOff);
}

TEST_F(Poses, StopsWhenToldAndThenGoesOn) {
  PosePlanner planner(floor, options);
  std::stop_source stop;
  stop.request_stop();
  request.stop = stop.get_token();
  EXPECT_EQ(planner.plan(request, plan), Status::kCancelled);
  request.stop = {};
  EXPECT_EQ(planner.plan(request, plan), Status::kFound);
}

TEST_F(Poses, AChangeFarFromAPausedSearchDoesNotRestartIt) {
  floor.grow({{0, 0}, {239, 400}}, kFree);
  request.budget.expansions = 600;
  const auto calls_while = [&](bool flips) {
    PosePlanner planner(floor, options);
    int calls = 1;
    for (; planner.plan(request, plan) == Status::kPending && calls < 1000; ++calls) {
      if (flips) floor.set({100, 380}, calls % 2 == 0 ? kFree : kLethal);
    }
    return calls;
  };
  const int still = calls_while(false);
  EXPECT_GT(still, 10);
  EXPECT_LT(calls_while(true), 2 * still);
}

TEST_F(Poses, MendsItsTrajectoryForLessThanAFreshSearch) {
  PosePlanner planner(floor, options);
  planner.plan(request, plan);
  const std::vector<Pose> before(plan.trajectory().poses().begin(),
                                 plan.trajectory().poses().end());
  floor.fill(Box::around(floor.frame().cell_at(before[60].position()), 3), kLethal);
  request.start = before[20];
  ASSERT_EQ(planner.plan(request, plan), Status::kFound);
  EXPECT_THAT(plan.trajectory().poses(), Contains(before[before.size() - 80]));
  const std::int64_t mending = plan.expansions();
  PosePlanner(floor, options).plan(request, plan);
  EXPECT_LT(2 * mending, plan.expansions());
}

TEST_F(Poses, FollowsAGridThatIsReplacedByACoarserOne) {
  PosePlanner planner(floor, options);
  planner.plan(request, plan);
  const double around = plan.trajectory().length();
  floor = Grid(120, 40, {.resolution = 0.1});
  ASSERT_EQ(planner.plan(request, plan), Status::kFound);
  EXPECT_LT(plan.trajectory().length(), around - 0.1);
}

TEST(CarNavigator, SeesAWallThatComesWhileItStandsWhereItLastPlanned) {
  RobotSettings settings = room_crossing();
  settings.navigator.limits.base = Base::kCar;
  RobotRig rig(empty_room(), settings);
  rig.navigator.set_goal({5, 2}, 3);
  rig.navigator.set_speed_limit(0);
  for (int step = 0; step < 30; ++step) rig.tick();
  ASSERT_FALSE(rig.navigator.route().empty());
  fill_between(rig.world, {2.5, 0}, {2.6, 4});
  for (int step = 0; step < 30; ++step) rig.tick();
  EXPECT_EQ(rig.navigator.plan().reason(), Reason::kWalledOff);
}

TEST_F(Poses, RefusesOptionsThatItCannotHonour) {
  options.costs.turn_penalty = 1;
  EXPECT_THAT(error_of([&] { PosePlanner planner(floor, options); }), HasSubstr("turn_penalty"));
  options = {.footprint = Footprint::disc(20)};
  EXPECT_THAT(error_of([&] { PosePlanner planner(floor, options); }), HasSubstr("coarser map"));
}

}  // namespace
}  // namespace veer::testing
