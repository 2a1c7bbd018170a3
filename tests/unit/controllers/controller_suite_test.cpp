// What every controller must do, on each vehicle and plant. A failure prints its scenario's
// settings, which `veer run` takes.

#include <tuple>

#include <gtest/gtest.h>

#include "planners/control/controller_names.hpp"
#include "plants/plant.hpp"
#include "tests/support/robot_runs.hpp"

namespace veer::testing {
namespace {

struct TestVehicle {
  const char* name;
  std::vector<std::string> settings;
  bool has_physical_plant = true;
};

const std::vector<TestVehicle>& test_vehicles() {
  static const std::vector<TestVehicle> vehicles{
      {"disc", {"agent.footprint={radius: 0.2}", "agent.limits={speed: 1, acceleration: 2}"}},
      {"fast_box",
       {"agent.footprint={length: 0.5, width: 0.4}", "agent.command_delay=2",
        "agent.limits={speed: 2, acceleration: 4, turn_rate: 3, angular_acceleration: 9}"}},
      {"long_nose",
       {"agent.footprint={polygon: [[0.55, 0.2], [-0.15, 0.2], [-0.15, -0.2], [0.55, -0.2]]}",
        "agent.limits={speed: 0.8, acceleration: 1, reverse_speed: 0}", "agent.body.lag=0.1"}},
      {"omni",
       {"agent.model=omni", "agent.footprint={length: 0.5, width: 0.4}",
        "agent.limits={speed: 1, acceleration: 2, lateral_speed: 0.6}"},
       false},
      {"car",
       {"agent.model=car",
        "agent.footprint={polygon: [[0.45, 0.17], [-0.1, 0.17], [-0.1, -0.17], [0.45, -0.17]]}",
        "agent.limits={speed: 1, acceleration: 2, reverse_speed: 0.5, turning_radius: 0.75}"},
       false}};
  return vehicles;
}

constexpr const char* kCourse = R"(
world: {bounds: [0, 0, 6, 4]}
agent:
  model: differential
  start: [1, 2, 0]
  goal: [4.6, 2]
  knows: nothing
  sensor: {beams: 180, noise: 0.01, dropout: 0.02}
  pose_noise: {position: 0.002, yaw: 0.001}
planner: {name: astar, capacity: 16384}
limits: {time: 40})";

using Combination = std::tuple<std::string_view, std::size_t, const char*>;

class EveryController : public ::testing::TestWithParam<Combination> {
 protected:
  void SetUp() override {
    const bool in_physics = std::string(std::get<2>(GetParam())) == "mujoco";
    if (in_physics && !is_built(PlantKind::kMujoco)) GTEST_SKIP() << "built without MuJoCo";
    if (in_physics && !test_vehicles()[std::get<1>(GetParam())].has_physical_plant)
      GTEST_SKIP() << "MuJoCo has only a differential base";
  }

  // Also holds each command to the limits.
  static RunResult drive(int seed, std::vector<std::string> settings) {
    const auto& [controller, vehicle, plant] = GetParam();
    const std::vector<std::string>& own = test_vehicles()[vehicle].settings;
    settings.insert(settings.begin(), own.begin(), own.end());
    settings.insert(settings.end(),
                    {"agent.navigator.controller=" + std::string(controller),
                     "agent.body.plant=" + std::string(plant), "seed=" + std::to_string(seed)});
    const Scenario scenario = scenario_from(kCourse, settings);
    const NavigatorOptions& told = scenario.robots()[0].navigator;
    Twist before;
    bool kept_limits = true;
    RunResult result = run_watched(scenario, [&](const Tick& tick) {
      const DriveCommand command = tick.robot->command;
      const Twist now{command.velocity(), command.lateral_velocity()};
      kept_limits = kept_limits && steers_as_told(told.limits, command);
      kept_limits = kept_limits &&
                    (command.status() == DriveStatus::kStopped || is_within(told, before, now));
      before = now;
    });
    EXPECT_TRUE(kept_limits) << ::testing::PrintToString(settings);
    EXPECT_NE(result.outcome, RunOutcome::kCollision) << ::testing::PrintToString(settings);
    return result;
  }

  // A car is never asked to spin, and only it has a steering angle.
  static bool steers_as_told(const DriveLimits& limits, const DriveCommand& command) {
    const auto [speed, turn_rate] = command.velocity();
    if (limits.base != Base::kCar) return command.steering_angle() == 0;
    return std::abs(turn_rate) <= std::abs(speed) / limits.turning_radius + 1e-9 &&
           std::abs(speed * std::tan(command.steering_angle()) / limits.wheelbase - turn_rate) <
               1e-9;
  }

  static bool is_within(const NavigatorOptions& told, Twist before, Twist now) {
    constexpr double kSlack = 1 + 1e-6;
    const DriveLimits& limits = told.limits;
    return now.linear <= limits.speed * kSlack && now.linear >= -limits.reverse_speed * kSlack &&
           std::abs(now.angular) <= limits.turn_rate * kSlack &&
           std::abs(now.lateral) <= (limits.base == Base::kOmni ? limits.lateral_speed : 0) &&
           (now - before).speed() <= limits.acceleration * told.period * kSlack &&
           std::abs(now.angular - before.angular) <=
               limits.angular_acceleration * told.period * kSlack;
  }
};

TEST_P(EveryController, GoesRoundPostsAndParksAtAHeading) {
  for (int seed = 1; seed <= 2; ++seed) {
    Random random(seed);
    const auto post = [&](double x) {
      return "[" + std::to_string(x) + ", " + std::to_string(random.uniform(1.6, 2.4)) + "]";
    };
    const std::string first = post(2.5);
    const std::string posts = "world.discs={radius: 0.15, at: [" + first + ", " + post(3.2) + "]}";
    const std::string goal = "agent.goal=[4.6, 2, " + std::to_string(random.uniform(-3, 3)) + "]";
    EXPECT_EQ(verdict_of(drive(seed, {posts, goal})), "reached")
        << seed << ' ' << posts << ' ' << goal;
  }
}

TEST_P(EveryController, StopsForADoorThatClosesAndGoesOnWhenItOpens) {
  const RunResult result = drive(
      3, {"world.events=[{at: 0.6, block: [3.6, 0, 3.7, 4]}, {at: 3, clear: [3.6, 0, 3.7, 4]}]"});
  EXPECT_EQ(verdict_of(result), "reached");
  EXPECT_GT(result.time, 3);
}

TEST_P(EveryController, StopsWhenItsLidarFreezesAndDoesSoAlikeEachTime) {
  const std::vector<std::string> settings{"agent.sensor.fails=[{from: 0.5, as: frozen}]",
                                          "agent.navigator.patience=1"};
  const RunResult result = drive(4, settings);
  EXPECT_EQ(verdict_of(result), "stuck: stale_scan");
  EXPECT_GT(result.distance, 0.1);
  EXPECT_EQ(drive(4, settings).distance, result.distance);
}

std::string name_of_combination(const ::testing::TestParamInfo<Combination>& each) {
  const auto& [controller, vehicle, plant] = each.param;
  return std::string(controller) + "_" + test_vehicles()[vehicle].name + "_" + plant;
}

INSTANTIATE_TEST_SUITE_P(Suite, EveryController,
                         ::testing::Combine(::testing::ValuesIn(kControllerNames),
                                            ::testing::Range<std::size_t>(0,
                                                                          test_vehicles().size()),
                                            ::testing::Values("kinematic", "mujoco")),
                         name_of_combination);

}  // namespace
}  // namespace veer::testing
