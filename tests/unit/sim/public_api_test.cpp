#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <veer/planners/navigator.hpp>
#include <veer/sim/simulation.hpp>
#include <veer/sim/suite.hpp>

#include "tests/support/scratch_folder.hpp"

namespace veer::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kShortDrive = R"(
world: {bounds: [0, 0, 4, 4], resolution: 0.1, movers: [{patrol: [[0.5, 3.5], [3.5, 3.5]], radius: 0.2, speed: 0.5}]}
agent: {model: differential, start: [1, 1, 0], goal: [2, 1], sensor: {beams: 60}})";

TEST(PublicSimulation, IsWatchedAStepAtATime) {
  ScratchFolder folder;
  const auto file =
      folder.write("row.yaml", "world: {rows: ['....']}\nagent: {start: [0, 0], goal: [3, 0]}");
  Simulation simulation(file, {.settings = {"agent.goal=[2, 0]"}, .out = folder / "out"});
  std::vector<double> places;
  while (simulation.step()) {
    places.push_back(simulation.agents()[0].pose.x);
    EXPECT_FALSE(std::filesystem::exists(folder / "out/trace.jsonl"));
  }
  EXPECT_EQ(places, (std::vector<double>{0, 1}));
  EXPECT_FALSE(simulation.step());
  EXPECT_EQ(simulation.result().outcome, RunOutcome::kReached);
  EXPECT_EQ(simulation.result().steps, 2);
  EXPECT_EQ(simulation.world().width(), 4);
  EXPECT_THAT(folder.read("out/trace.jsonl"), HasSubstr(R"("t":2)"));
}

TEST(PublicSimulation, ShowsARobotAndItsMoversAndStopsWhenAsked) {
  ScratchFolder folder;
  const std::stop_source stop;
  Simulation simulation(folder.write("drive.yaml", kShortDrive), {.stop = stop.get_token()});
  for (int step = 0; step <= 20; ++step) simulation.step();
  const AgentView robot = simulation.agents()[0];
  EXPECT_EQ(robot.state, "driving");
  EXPECT_GT(robot.velocity.linear, 0.1);
  EXPECT_FALSE(robot.navigator->route().empty());
  EXPECT_NEAR(simulation.movers()[0].position.x, 1, 1e-9);
  stop.request_stop();
  EXPECT_THROW(simulation.step(), Interrupted);
  EXPECT_FALSE(simulation.step());
}

TEST(PublicSuite, RunsResumesAndKeepsTheRobotsMeasures) {
  ScratchFolder folder;
  const auto scenario = folder.write("drive.yaml", kShortDrive);
  const auto suite =
      folder.write("suite.yaml", "scenarios: [drive.yaml]\nplanners: [astar]\nseeds: [1, 2]");
  SuiteProgress last;
  const SuiteOptions options{.jobs = 1,
                             .on_progress = [&](const SuiteProgress& now) { last = now; }};
  for (const std::size_t resumed : {0, 2}) {
    const SuiteResult result = run_suite(suite, folder / "out", options);
    EXPECT_EQ(last.resumed, resumed);
    EXPECT_EQ(last.done, 2U);
    EXPECT_EQ(result.runs.at(1).seed, 2U);
    EXPECT_EQ(result.runs[1].result.outcome, RunOutcome::kReached);
    const RunResult alone = Simulation(scenario, {.settings = {"seed=2", "planner=astar"}}).run();
    EXPECT_NEAR(result.runs[1].result.driving.value_or(DrivingMeasures{}).clearance,
                alone.driving.value_or(DrivingMeasures{}).clearance, 1e-6);
  }
  EXPECT_THAT(folder.read("out/runs.csv"),
              HasSubstr(",reason,clearance,hit,closing_speed,peak_jerk\n"));
}

}  // namespace
}  // namespace veer::testing
