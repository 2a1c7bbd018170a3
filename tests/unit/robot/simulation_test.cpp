#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/run_veer.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer::testing {
namespace {

CliResult run_barn(const std::vector<std::string>& settings, const std::string& out = {}) {
  std::vector<std::string> words{"run", "examples/barn.yaml", "--json"};
  for (const std::string& setting : settings) words.insert(words.end(), {"--set", setting});
  if (!out.empty()) words.insert(words.end(), {"--out", out});
  return run_veer(words);
}

std::string barn_outcome(const std::vector<std::string>& settings) {
  const CliResult result = run_barn(settings);
  return result.code == 2 ? result.err : result.json().at("outcome").get<std::string>();
}

TEST(RobotScenario, TheTraceRepeatsAndHasALineForEachTick) {
  const ScratchFolder folder;
  ASSERT_EQ(run_barn({}, folder / "a").code, 0);
  ASSERT_EQ(run_barn({}, folder / "b").code, 0);
  EXPECT_EQ(folder.read("a/trace.jsonl"), folder.read("b/trace.jsonl"));
  std::istringstream lines(folder.read("a/trace.jsonl"));
  int tick = 0;
  for (std::string line; std::getline(lines, line); ++tick) {
    const Json json = Json::parse(line);
    ASSERT_NEAR(json.at("t").get<double>(), tick * 0.05, 1e-9);
    ASSERT_EQ(json.at("pose").size(), 3U);
  }
  EXPECT_GT(tick, 90);
}

TEST(RobotScenario, CrossesTightFieldsWithNoiseDropoutsAndDelay) {
  for (int seed = 1; seed <= 5; ++seed) {
    EXPECT_EQ(barn_outcome({"seed=" + std::to_string(seed), "world.discs.field.density=0.7",
                            "agent.sensor.noise=0.03", "agent.sensor.dropout=0.05",
                            "agent.command_delay=3", "agent.pose_noise.position=0.005"}),
              "reached")
        << seed;
  }
}

TEST(RobotScenario, AFileOfPostsReplacesTheField) {
  ScratchFolder folder;
  std::string fence = "x,y\n";
  for (int post = 0; post < 38; ++post) fence += std::to_string(post * 0.15 - 5) + ",6\n";
  const std::string file = "world.discs.file=" + folder.write("fence.csv", fence).string();
  EXPECT_EQ(barn_outcome({file, "limits.patience=10"}), "unreachable");
  EXPECT_EQ(barn_outcome({file, "world.events=[{at: 1, clear: [-3, 5, -1, 7]}]"}), "reached");
}

TEST(RobotScenario, AvoidsMovers) {
  EXPECT_EQ(barn_outcome({"world.movers=[{patrol: [[-4, 4.3], [-0.5, 4.3]], radius: 0.25}]",
                          "agent.mapping.forget_after=3"}),
            "reached");
}

TEST(RobotScenario, ReportsCollisionsAndTimeouts) {
  EXPECT_EQ(barn_outcome({"world.discs.at=[[-2.25, 6]]", "agent.mapping.mark_range=0.3",
                          "agent.command_delay=20", "agent.navigator.assumed_delay=0"}),
            "collision");
  EXPECT_EQ(barn_outcome({"limits.time=1"}), "timeout");
}

TEST(RobotScenario, ErrorsNameTheKey) {
  for (const std::string key :
       {"agent.sensor.type=square", "agent.limits.speed=0", "agent.period=0.6", "agent.goal=[9, 9]",
        "agent.footprint.polygon=[[1, 1], [2, 1], [2, 2]]", "world.bounds=[0, 0, -1, 1]",
        "world.discs.radius=0", "agent.command_delay=0.5", "agents=2"}) {
    const CliResult result = run_barn({key});
    EXPECT_EQ(result.code, 2) << key;
    EXPECT_NE(result.err.find(key.substr(0, key.find('='))), std::string::npos) << result.err;
  }
}

}  // namespace
}  // namespace veer::testing
