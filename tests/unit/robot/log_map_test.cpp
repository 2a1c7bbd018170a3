#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include <gtest/gtest.h>

#include <veer/config/map.hpp>

#include "tests/support/log_replay.hpp"
#include "tests/support/public_data.hpp"
#include "tests/support/run_veer.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer::testing {
namespace {

// Scans both ways from (-3, 2), the middle of a round room of radius 2.
std::string round_room_log() {
  std::string log = "# comment\nODOM 0 0 0 0 0 0 0 host 0\n";
  for (const char* const yaw : {"0", "3.14159"}) {
    log += "FLASER 361";
    for (int beam = 0; beam < 361; ++beam) log += " 2.0";
    log += std::string(" -3 2 ") + yaw + " 0 0 0 0 host 0\n";
  }
  return log;
}

TEST(MapBuild, WritesARosMapInTheLogsFrame) {
  ScratchFolder folder;
  const CliResult result = run_veer({"map", "build", folder.write("room.log", round_room_log()),
                                     "--out", folder / "room.yaml", "--resolution", "0.1"});
  ASSERT_EQ(result.code, 0) << result.err;
  const Grid grid = load_map(folder / "room.yaml").grid;
  const auto cost_at = [&](double distance) {
    return grid.at(grid.frame().cell_at({-3 + distance * std::cos(1), 2 + distance * std::sin(1)}));
  };
  EXPECT_EQ(grid.frame().resolution(), 0.1);
  EXPECT_EQ(cost_at(1), kFree);
  EXPECT_EQ(cost_at(2), kLethal);
  EXPECT_EQ(cost_at(-2), kLethal);
  EXPECT_EQ(cost_at(2.3), kUnknown);
}

TEST(MapBuild, RefusesBadInputAndWritesNothing) {
  ScratchFolder folder;
  const auto build = [&](const std::string& log, const std::string& resolution) {
    return run_veer({"map", "build", folder.write("bad.log", log), "--out", folder / "map.yaml",
                     "--resolution", resolution})
        .code;
  };
  EXPECT_EQ(build("ODOM 0 0 0\n", "0.1"), 2);
  EXPECT_EQ(build(round_room_log(), "0"), 2);
  std::string far = round_room_log();
  EXPECT_EQ(build(far.replace(far.find(" -3 2 "), 3, " 9e7"), "0.1"), 2);
  EXPECT_FALSE(std::filesystem::exists(folder / "map.yaml"));
}

class IntelLab : public ::testing::Test {
 protected:
  void SetUp() override {
    const auto file = public_data() / "laser/intel.gfs.log";
    if (!std::filesystem::exists(file)) GTEST_SKIP() << file << " is absent";
    log = load_carmen_log(file);
  }

  std::vector<LoggedScan> log;
};

TEST_F(IntelLab, TheLoggedPosesLieOnFreeCells) {
  const Grid grid = map_from_log(log, {});
  const auto on_free = std::ranges::count_if(log, [&](const LoggedScan& scan) {
    return grid.at(grid.frame().cell_at(scan.pose.position())) == kFree;
  });
  EXPECT_GE(on_free * 100, std::ssize(log) * 99);
  EXPECT_GT(std::ranges::count(grid.cells(), kLethal), 8000);
}

// ./dev bench-robot does the same on a finer grid.
TEST_F(IntelLab, ReplanningAfterEachScanMatchesAFreshDijkstra) {
  const ReplayCounts counts = replay_log(log, 0.15, {"dstar_lite", "auto"});
  EXPECT_EQ(counts.mismatches, 0);
  EXPECT_GT(counts.routes, 600);
}

}  // namespace
}  // namespace veer::testing
