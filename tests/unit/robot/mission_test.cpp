#include <algorithm>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <veer/config/navigator.hpp>
#include <veer/sim/simulation.hpp>

#include "tests/support/errors.hpp"
#include "tests/support/robot_runs.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kWideFloor = R"(
world: {bounds: [0, 0, 8, 4]}
agent: {model: differential, start: [1, 2, 0], goal: [6, 2], limits: {speed: 1, acceleration: 2}}
limits: {time: 40})";

TEST(RobotMission, TheStationsExampleMakesItsRoundPastWhatOnlyItsCameraSees) {
  EXPECT_EQ(verdict_of(Simulation("examples/stations.yaml").run()), "reached");
  const SimulationOptions blinded{
      .settings = {"agent.sensors.2.fails=[{}]", "agent.sensors.2.timeout=never"}};
  EXPECT_EQ(verdict_of(Simulation("examples/stations.yaml", blinded).run()), "collision: hit_wall");
}

TEST(RobotMission, TheExamplesWithPeopleAndWithSeveralRobotsArrive) {
  for (const char* const name : {"crowd", "robots_in_a_corridor", "robots_in_a_circle"}) {
    EXPECT_EQ(verdict_of(Simulation("examples/" + std::string(name) + ".yaml").run()), "reached")
        << name;
  }
}

TEST(RobotMission, OneDeadSensorOfSeveralStopsTheRobot) {
  const Scenario scenario = scenario_from(
      kWideFloor, {"agent.sensors=[{beams: 90}, {beams: 90, fails: [{from: 1, as: frozen}]}]",
                   "agent.navigator.patience=1"});
  EXPECT_EQ(verdict_of(run_watched(scenario)), "stuck: stale_scan");
}

TEST(RobotMission, ASpeedZoneSlowsItDown) {
  ScratchFolder folder;
  folder.write("zone.pgm", "P2 1 1 255 30\n");
  const auto mask =
      folder.write("zone.yaml", "{image: zone.pgm, mode: raw, resolution: 2, origin: [3, 1, 0]}");
  double inside = 0;
  double outside = 0;
  run_watched(scenario_from(kWideFloor, {"agent.speed_zones=" + mask.string(),
                                         "agent.navigator.controller=pursuit"}),
              [&](const Tick& tick) {
                double& fastest = tick.position.x > 3 && tick.position.x < 5 ? inside : outside;
                fastest = std::max(fastest, tick.robot->velocity.linear);
              });
  EXPECT_NEAR(inside, 0.3, 0.01);
  EXPECT_GT(outside, 0.9);
}

TEST(RobotMission, TheNavigatorsWarningsReachTheUser) {
  const Simulation simulation("examples/barn.yaml", {.settings = {"inflation.robot_radius=0.1"}});
  ASSERT_EQ(simulation.warnings().size(), 1U);
  EXPECT_THAT(simulation.warnings()[0], HasSubstr("barn.yaml: inflation.robot_radius is 0.100 m"));
}

TEST(NavigatorOptionsFile, NeedsNoWorldAndLaysEachRobotOverTheSharedKeys) {
  ScratchFolder folder;
  const auto file = folder.write("robot.yaml", R"(
seed: 5
world: {map: absent.yaml}
agent:
  model: differential
  limits: {speed: 1.2, jerk: 10, least_turn_rate: 0.3}
  period: 0.1
  command_delay: 2
  sensors: [{name: front, masked: [[1, 2]], zero: no_return}, {type: depth_camera, timeout: never}]
  navigator: {controller: pursuit, personal_space: 0.8}
  mapping: {trust_scans: true}
  tracking: {coast_time: 3}
agents: [{}, {footprint: {radius: 0.4}}]
planner: {name: dstar_lite, budget: {expansions: 500}})");
  const NavigatorOptions options = load_navigator_options(file, 1);
  EXPECT_EQ(options.footprint.circumscribed_radius(), 0.4);
  EXPECT_EQ(options.limits.jerk, 10);
  EXPECT_EQ(options.limits.least_turn_rate, 0.3);
  EXPECT_EQ(options.command_delay, 0.2);
  EXPECT_EQ(options.sensors.at(0).masked.at(0).to, 2);
  EXPECT_EQ(options.sensors[0].zero, ZeroReading::kNoReturn);
  EXPECT_EQ(options.sensors.at(1).name, "sensor1");
  EXPECT_EQ(options.sensors[1].timeout, HUGE_VAL);
  EXPECT_EQ(options.controller, "pursuit");
  EXPECT_EQ(options.personal_space, 0.8);
  EXPECT_EQ(options.seed, 6U);
  EXPECT_TRUE(options.mapping.trust_scans);
  EXPECT_EQ(options.tracking.coast_time, 3);
  EXPECT_EQ(options.planner, "dstar_lite");
  EXPECT_EQ(options.budget.expansions, 500);
  EXPECT_EQ(options.planning.capacity, NavigatorOptions{}.planning.capacity);
  EXPECT_EQ(options.planning.costs.weight, NavigatorOptions{}.planning.costs.weight);

  EXPECT_THAT(error_of([&] { static_cast<void>(load_navigator_options(file, 2)); }),
              HasSubstr("no robot 2"));
  EXPECT_THAT(error_of([] { static_cast<void>(load_navigator_options("examples/doors.yaml")); }),
              HasSubstr("doors.yaml: it has no robot"));
}

}  // namespace
}  // namespace veer::testing
