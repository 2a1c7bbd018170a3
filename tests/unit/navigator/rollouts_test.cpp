#include "control/predictive/rollouts.hpp"

#include <vector>

#include <gtest/gtest.h>

#include <veer/fields/inflation.hpp>

#include "control/predictive/blind_corners.hpp"
#include "control/predictive/plan_sampler.hpp"
#include "control/predictive/rollout_gaps.hpp"

namespace veer::navigation {
namespace {

using Lanes = lanes::Floats4;

Lanes every_lane(double value) { return Lanes{} + static_cast<float>(value); }

std::vector<Obstacle> scattered_obstacles(Random& random, int count) {
  std::vector<Obstacle> obstacles;
  while (std::ssize(obstacles) < count) {
    const Point place{random.uniform(-3, 3), random.uniform(-3, 3)};
    if (norm(place) > 0.6) obstacles.push_back({place});
  }
  return obstacles;
}

TEST(ObstacleField, FindsTheNearestObstacleToAFewMillimetres) {
  Random random(1);
  const std::vector<Obstacle> obstacles = scattered_obstacles(random, 150);
  ObstacleField field;
  field.build(obstacles, {}, {.reach = 3.5, .influence = 0.5, .alert = 0.7});
  for (int i = 0; i < 2000; ++i) {
    const Point place{random.uniform(-3, 3), random.uniform(-3, 3)};
    double least = HUGE_VAL;
    for (const Obstacle& obstacle : obstacles)
      least = std::min(least, norm(obstacle.position - place));
    const auto found = field.nearest(every_lane(place.x), every_lane(place.y));
    ASSERT_TRUE(least > 0.7 || field.is_alert(every_lane(place.x), every_lane(place.y))[0] != 0);
    if (least > 0.45) continue;
    ASSERT_NE(found.exists[0], 0);
    const Point point{found.x[0], found.y[0]};
    // It is a real obstacle, and the nearest to the middle of the cell.
    ASSERT_TRUE(std::ranges::any_of(obstacles, [&](const Obstacle& obstacle) {
      return norm(obstacle.position - point) < 0.003;
    }));
    ASSERT_LT(norm(point - place), least + 0.07);
  }
}

TEST(RolloutBody, MeasuresAConcaveOutlineAsTheFootprintDoes) {
  const Footprint fork = Footprint::polygon(
      {{0.6, 0.3}, {-0.2, 0.3}, {-0.2, -0.2}, {0.6, -0.2}, {0.6, -0.1}, {0.1, 0}, {0.6, 0.2}});
  Random random(2);
  for (int i = 0; i < 1000; ++i) {
    const Point point{random.uniform(-1, 1), random.uniform(-1, 1)};
    const Lanes found = distance_to_outline(
        {.corners = fork.corners()}, LanePoint<Lanes>{every_lane(point.x), every_lane(point.y)});
    ASSERT_NEAR(found[0], fork.distance_to(point), 1e-5);
  }
}

// A floor 8 m square about the origin. A thin wall runs along y = 0.5 as far as x = 2, and the
// route goes round its end to a goal just behind it.
class RolloutsByAWall : public ::testing::Test {
 protected:
  static Grid walled_floor() {
    Grid floor(160, 160, {.resolution = 0.05, .origin = {-4, -4}});
    floor.fill({{0, 90}, {120, 90}}, kLethal);
    return floor;
  }

  RolloutsByAWall() {
    route.assign(std::vector<Point>{{0, 0}, {2.5, 0}, {2.5, 1}, {0, 1}}, 0.1);
    cost_to_go.build({route, 6, surface, floor, {}, 3.5, 0.5});
    for (int i = 0; i < 60; ++i) {
      route_x.push_back(static_cast<float>(route.point_at(0.1 * i).x));
      route_y.push_back(static_cast<float>(route.point_at(0.1 * i).y));
    }
    scene.route_x = route_x;
    scene.route_y = route_y;
  }

  double left_at(Point place) const {
    return cost_to_go.at(every_lane(place.x), every_lane(place.y)).left[0];
  }

  Grid floor = walled_floor();
  Inflation inflation{floor, {.robot_radius = 0.25, .radius = 0.3}};
  CostSurface surface{inflation.grid(), {}};
  Route route{0};
  CostToGo cost_to_go;
  ObstacleField field;
  std::vector<float> route_x;
  std::vector<float> route_y;
  std::array<NearPoint, 1> probe{};
  RolloutScene scene{.body = {.rounding = 0.2F, .probes = probe},
                     .drive = {1, 0.2F, 0, 1.5F, 1, 1, 3, 1e6F, 0, 0, 10, 10, 0, 4, 0.2F, 0.3F},
                     .start = {.facing = {1, 0}},
                     .obstacles = &field,
                     .cost_to_go = &cost_to_go,
                     .route_spacing = 0.1F,
                     .margin = 0.03F,
                     .start_gap = 0.3F,
                     .personal_space = 0.5F};
};

TEST_F(RolloutsByAWall, TheCostToGoDoesNotLeakThroughTheWall) {
  EXPECT_NEAR(left_at({0, 0}), 6, 0.03);
  EXPECT_NEAR(left_at({1.5, 0}), 4.5, 0.03);
  EXPECT_GT(left_at({0, 0.25}), 5.95);
  EXPECT_LT(left_at({0, 0.9}), 0.2);
  EXPECT_NEAR(left_at({0, -2}), 3.5 + std::hypot(2.5, 2), 0.3);
}

TEST_F(RolloutsByAWall, APlanMovesAsTheMotionModelDoes) {
  field.build({}, {}, {3.5, 0.4, 0.4});
  MotionPlan plan;
  plan.fill({kHorizonSeconds, 0.8F, 0, 0});
  const Motion end = MotionModel({1, 1, 1.5, 3}).driven({}, {0.8, 0}, kHorizonSeconds);
  EXPECT_NEAR(poses_of(scene, plan).back().x, end.pose.x, 1e-3);

  plan.fill({kHorizonSeconds, 0, 0, -3});
  const Motion turned = MotionModel({1, 1, 1.5, 3}).driven({}, {0, -1.5}, 1);
  EXPECT_NEAR(poses_of(scene, plan)[9].yaw, turned.pose.yaw, 1e-3);
}

TEST_F(RolloutsByAWall, EveryWidthOfVectorGivesTheSameCosts) {
  Random random(3);
  field.build(scattered_obstacles(random, 40), {}, {3.5, 0.45, 0.45});
  const std::array movers{RolloutMover{{2, -1}, {-0.5F, 0.6F}, 0.3F, 0.05F, 0.2F}};
  scene.movers = movers;
  std::array<MotionPlan, 160> plans;
  PlanSampler(4).explore(PlanSampler::following(1, 1), {0, 0}, plans);
  std::array<Rollout, 160> narrow{};
  std::array<Rollout, 160> wide{};
  roll_out_portably(scene, plans, narrow);
  roll_out(scene, plans, wide);
  for (std::size_t i = 0; i < plans.size(); ++i) {
    ASSERT_TRUE(std::isfinite(narrow[i].cost));
    ASSERT_EQ(narrow[i].cost, wide[i].cost) << i;
    ASSERT_EQ(narrow[i].turn_rate, wide[i].turn_rate) << i;
  }
}

TEST_F(RolloutsByAWall, AMoverCostsMoreIfItIsSpeedingUpTowardsThePlan) {
  field.build({}, {}, {3.5, 0.4, 0.4});
  const auto cost_with = [&](NearPoint acceleration) {
    const std::array movers{
        RolloutMover{{1, -1.5F}, {0, 0.1F}, 0.3F, 0.05F, 0.1F, false, acceleration}};
    scene.movers = movers;
    std::array<MotionPlan, 8> plans;
    plans.fill(PlanSampler::following(1, 1));
    std::array<Rollout, 8> rollouts{};
    roll_out(scene, plans, rollouts);
    return rollouts[0].cost;
  };
  EXPECT_GT(cost_with({0, 1.5F}), cost_with({}) + 1);
  // It may not keep that up, so one that is speeding away earns nothing.
  EXPECT_EQ(cost_with({0, -1.5F}), cost_with({}));
}

TEST(BlindCorners, SlowTheRobotOnlyWhereSomeoneCouldHide) {
  Vehicle vehicle(Footprint::disc(0.2), {{1, 1, 1.5, 3}, 0.05, 0});
  vehicle.observe({0, {}, {}, {1, 0}});
  const auto speed_beside_wall = [&](double from, double to, double y) {
    std::vector<Obstacle> wall;
    for (int i = 0; from + 0.03 * i < to; ++i) wall.push_back({{from + 0.03 * i, y}});
    return speed_past_blind_corners(vehicle, wall, 1);
  };
  EXPECT_LT(speed_beside_wall(-1, 0.7, 0.3), 0.9);
  EXPECT_LT(speed_beside_wall(-1, 0.7, -0.3), 0.9);
  EXPECT_EQ(speed_beside_wall(-1, 5, 0.3), 1);
  EXPECT_EQ(speed_beside_wall(-1, 0.7, 1.5), 1);
  EXPECT_EQ(speed_beside_wall(0.65, 0.7, 0.3), 1);
}

}  // namespace
}  // namespace veer::navigation
