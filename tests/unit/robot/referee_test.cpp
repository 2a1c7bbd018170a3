#include "actors/robot/referee.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/errors.hpp"
#include "tests/support/robot_rig.hpp"
#include "tests/support/robot_runs.hpp"

namespace veer::testing {
namespace {

std::string judged(const std::optional<Ending>& ending) {
  return ending ? verdict_of({.outcome = ending->outcome, .reason = ending->reason}) : "under way";
}

constexpr const char* kOpenFloor = R"(
world: {bounds: [0, 0, 8, 4], resolution: 0.1}
agent:
  model: differential
  start: [1, 2, 0]
  goal: [4, 2]
  limits: {speed: 1, acceleration: 2}
  sensor: {beams: 90}
limits: {time: 30})";

RunResult on_open_floor(const std::vector<std::string>& settings) {
  return run_watched(scenario_from(kOpenFloor, settings));
}

TEST(Referee, AnArrivalIsJudgedWhereTheRobotComesToRest) {
  RobotSettings settings = room_crossing();
  settings.goal_heading = 3.1;
  const auto claimed_at = [&](Pose pose, bool at_rest) {
    return judged(Referee(settings).judge(0, pose, at_rest, {{}, DriveStatus::kArrived}));
  };
  EXPECT_EQ(claimed_at({5, 2, 3.1}, false), "under way");
  EXPECT_EQ(claimed_at({5.14, 2, -3.1}, true), "reached");
  EXPECT_EQ(claimed_at({5.16, 2, 3.1}, true), "stuck: missed_goal");
  EXPECT_EQ(claimed_at({5, 2, 2.99}, true), "stuck: missed_heading");
}

TEST(Referee, WaypointsMustTrulyBeVisitedInOrderAndForTheirWait) {
  RobotSettings settings = room_crossing();
  settings.waypoints = {{{2, 3}}, {{4, 3}, 0.0, 2}};
  const auto after_visiting = [&](const std::vector<Point>& each_second) {
    Referee referee(settings);
    double time = 0;
    for (const Point at : each_second)
      referee.judge(++time, {at.x, at.y, 0}, false, {{}, DriveStatus::kDriving});
    return judged(referee.judge(time + 1, {5, 2, 1}, true, {{}, DriveStatus::kArrived}));
  };
  EXPECT_EQ(after_visiting({{1, 3}, {4, 3}, {4, 3}, {4, 3}}), "reached");
  EXPECT_EQ(after_visiting({{1, 3}, {4, 3}, {4, 3}}), "stuck: missed_waypoint");
  EXPECT_EQ(after_visiting({{4, 3}, {4, 3}, {4, 3}, {2, 3}}), "stuck: missed_waypoint");
}

TEST(Referee, JerkFollowsTheStamps) {
  const RobotSettings settings = room_crossing();
  Referee referee(settings);
  for (const auto& [time, speed] : {std::pair(0.0, 0.0), {0.1, 0.1}, {0.3, 0.3}, {0.35, 0.3}}) {
    referee.judge(time, {}, false, {{speed, 0}, DriveStatus::kDriving});
  }
  EXPECT_NEAR(referee.peak_jerk(), 20, 1e-9);
}

// With nothing to see and no fix, no Navigator can know that its odometry is wrong.
TEST(RobotRun, ARobotThatIsWrongAboutItsPoseHasNotArrived) {
  EXPECT_EQ(verdict_of(on_open_floor({"agent.odometry.fix_interval=never"})), "reached");
  EXPECT_EQ(verdict_of(on_open_floor({"agent.odometry.fix_interval=never", "agent.body.slip=0.2"})),
            "stuck: missed_goal");
  EXPECT_EQ(verdict_of(on_open_floor(
                {"agent.odometry={fix_interval: never, turn_error: 0.3}", "agent.goal=[1, 2, 2]"})),
            "stuck: missed_heading");
}

TEST(RobotRun, WaitsForARouteInSecondsUnlessStepsAreGiven) {
  const std::string blocked =
      "world.events=[{at: 0, block: [3.5, 1.5, 4.5, 2.5]}, {at: 4, clear: [3.5, 1.5, 4.5, 2.5]}]";
  const std::string wide = "agent.sensor.beams=720";
  EXPECT_EQ(verdict_of(on_open_floor({blocked, wide})), "reached");

  const std::string walled = "world.discs={radius: 0.6, at: [[4, 2]]}";
  const RunResult in_seconds =
      on_open_floor({walled, "agent.navigator.patience=3", "agent.period=0.2"});
  EXPECT_EQ(verdict_of(in_seconds), "unreachable: goal_blocked");
  EXPECT_NEAR(in_seconds.time, 3, 0.21);
  EXPECT_NEAR(on_open_floor({walled, "limits.patience=11"}).time, 0.5, 0.051);
}

TEST(RobotRun, ADeadLidarIsTheReasonForStopping) {
  EXPECT_EQ(
      verdict_of(on_open_floor({"agent.sensor.fails=[{from: 1}]", "agent.navigator.patience=2"})),
      "stuck: stale_scan");
  EXPECT_EQ(verdict_of(on_open_floor({"limits.time=1"})), "timeout: time_limit");
}

TEST(RobotRun, AMoverThatDoesNotYieldWalksIntoARobotThatCannotLeave) {
  const RunResult result =
      on_open_floor({"world.movers=[{patrol: [[1, 0.5], [1, 3.5]], radius: 0.3, yields: false}]",
                     "agent.body.dead_band={speed: 9, turn_rate: 9}"});
  const DrivingMeasures driving = result.driving.value_or(DrivingMeasures{});
  EXPECT_EQ(verdict_of(result), "collision: hit_mover");
  EXPECT_NEAR(result.time, 1, 0.006);
  EXPECT_EQ(driving.hit, Hit::kMover);
  EXPECT_EQ(driving.closing_speed, 0);
  EXPECT_EQ(driving.clearance, 0);
}

TEST(RobotRun, BlindRobotsRunIntoEachOther) {
  const RunResult result =
      on_open_floor({"agent.sensor={min_range: 0, range: 0.01}",
                     "agents=[{}, {start: [4, 2, 3.14159], goal: [1, 2], period: 0.03}]"});
  EXPECT_EQ(verdict_of(result), "collision: hit_robot");
  EXPECT_GT(result.driving.value_or(DrivingMeasures{}).closing_speed, 0.1);
}

TEST(RobotRun, ClearanceIsTheLeastGapOnTheWay) {
  double least = HUGE_VAL;
  const Scenario scenario =
      scenario_from(kOpenFloor, {"world.discs={radius: 0.1, at: [[2.5, 2.8]]}"});
  const RunResult result = run_watched(scenario, [&](const Tick& tick) {
    least = std::min(least, norm(tick.position - Point{2.5, 2.8}) - 0.3);
  });
  EXPECT_NEAR(result.driving.value_or(DrivingMeasures{}).clearance, least, 1e-3);
}

class Refuser : public Planner {
 public:
  Refuser(const Grid& grid, const PlannerOptions& options) : Planner(grid, options, {}) {}

 private:
  Outcome answer(Search& /*search*/) override { return {Status::kInvalid, Reason::kUnsupported}; }
};

TEST(RobotRun, APlannerThatRefusesIsBadInputWheneverItSaysSo) {
  EXPECT_THAT(error_of([] { on_open_floor({"planner=jps"}); }),
              ::testing::HasSubstr("graded cells"));

  Registry registry;
  registry.add<Refuser>("refuser", "");
  const Scenario scenario = scenario_from(kOpenFloor, {"planner=refuser"});
  EXPECT_THAT(error_of([&] { run_scenario(scenario, registry); }),
              ::testing::HasSubstr("planner 'refuser' refuses"));
}

}  // namespace
}  // namespace veer::testing
