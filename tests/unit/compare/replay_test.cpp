#include <gmock/gmock.h>

#include "compare/replay_selection.hpp"
#include "core/random.hpp"
#include "replay/recorder.hpp"
#include "report/report.hpp"
#include "run/result.hpp"
#include "text/json.hpp"
#include "text/shell_words.hpp"

namespace veer {
namespace {

// Reads packed dabs as the page's script does.
void paint_packed(const std::string& packed, std::vector<Shade>& layer, int shades = kMapShades) {
  const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  std::vector<std::size_t> numbers{0};
  std::size_t weight = 1;
  for (const char digit : packed) {
    numbers.back() += digits.find(digit) % 32 * weight;
    weight = digits.find(digit) < 32 ? 1 : weight * 32;
    if (weight == 1) numbers.push_back(0);
  }
  std::size_t block = 0;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
    block += numbers[i];
    for (std::size_t n = 0; n <= numbers[i + 1] / shades; ++n)
      layer.at(block++) = static_cast<Shade>(numbers[i + 1] % shades);
  }
}

TEST(ReplayTest, ALongRunFitsItsRoomAndEveryFrameShowsTheWorldOfItsTime) {
  Grid world(40, 30);
  Random random(3);
  std::vector<std::vector<Shade>> history;
  ReplayRecorder recorder({.bytes = 30'000});
  Tick tick{.world = &world, .belief = &world, .costs = &world, .plan_cost = 1};
  for (int time = 0; time < 1234; ++time) {
    world.set({random.below(40), random.below(30)}, random.chance(0.5) ? kLethal : kFree);
    std::vector<Shade>& shades = history.emplace_back();
    for (const CellCost cost : world.cells())
      shades.push_back(cost == kFree ? kFreeShade : kWallShade);
    tick.time = time;
    recorder.on_tick(tick);
  }
  recorder.on_end(tick, {});

  EXPECT_LT(Json(recorder.text()).dump().size(), 30'000U);
  const Json replay = Json::parse(recorder.text());
  const Json& frames = replay.at("frames");
  EXPECT_GT(frames.size(), 40U);
  EXPECT_EQ(frames.back().at("t").get<double>(), 1233);
  std::vector<Shade> shown(world.cells().size());
  for (const Json& frame : frames) {
    if (frame.contains("world")) paint_packed(frame.at("world").get<std::string>(), shown);
    ASSERT_TRUE(shown == history[static_cast<std::size_t>(frame.at("t").get<double>())]);
  }
}

TEST(ReplayTest, AThinWallSurvivesBeingDrawnInBlocks) {
  Grid world(5, 3);
  world.set({4, 2}, kLethal);
  std::vector<Shade> shown(6);
  paint_packed(pack_dabs(ReplayLayer(world, 2).look(world)), shown);
  EXPECT_EQ(shown, (std::vector<Shade>{1, 1, 1, 1, 1, kWallShade}));
}

TEST(ReplayTest, ALongRunKeepsAFrameForEachReplanWithTheRouteBeforeIt) {
  const Grid world(40, 30);
  Path route;
  ReplayRecorder recorder({.bytes = 30'000});
  Tick tick{.world = &world, .belief = &world, .costs = &world, .route = &route};
  for (int time = 0; time < 3000; ++time) {
    route.clear();
    route.extend_to({time / 100, 0});
    tick.time = time;
    tick.replanned = time % 500 == 301;
    tick.expansions = 5;
    recorder.on_tick(tick);
  }
  recorder.on_end(tick, {});

  const Json replay = Json::parse(recorder.text());
  EXPECT_GT(replay.at("stride").get<int>(), 8);
  EXPECT_EQ(replay.at("replans").dump(), "[[301,1],[801,1],[1301,1],[1801,1],[2301,1],[2801,1]]");
  std::vector<int> repairs;
  for (const Json& frame : replay.at("frames")) {
    if (frame.at("agents")[0].contains("before")) repairs.push_back(frame.at("t").get<int>());
  }
  EXPECT_THAT(repairs, ::testing::ElementsAre(301, 801, 1301, 1801, 2301, 2801));
}

TEST(ReplayTest, ABlockIsRankedByItsFirstExpansion) {
  const std::vector<Cell> expanded{{3, 0}, {0, 0}, {3, 0}, {1, 0}};
  std::vector<Shade> shown(4);
  paint_packed(pack_dabs(ReplayLayer(Grid(4, 1), 1).order_of(expanded, 40), kFineShades), shown,
               kFineShades);
  EXPECT_THAT(shown, ::testing::ElementsAre(11, 31, 0, 1));
}

Results arrivals_of_all(std::size_t scenarios, std::size_t seeds, std::size_t planners) {
  Results results;
  results.manifest.scenarios.resize(scenarios);
  results.manifest.seeds.resize(seeds);
  results.manifest.planners.resize(planners);
  for (const std::size_t index : results.manifest.runs())
    results.runs.push_back({.index = index, .outcome = "reached", .measured = true});
  return results;
}

TEST(ReplayTest, TheSelectionFitsTheReportForAnySuite) {
  for (const std::size_t scenarios : {1, 7, 31, 500}) {
    for (const std::size_t planners : {1, 4, 45}) {
      const Results results = arrivals_of_all(scenarios, 2, planners);
      const std::size_t bytes =
          runs_to_replay(results).size() * bytes_of_each_replay(results.manifest);
      EXPECT_GT(bytes, 0U);
      EXPECT_LE(bytes, kReportReplayBytes);
    }
  }
}

TEST(ReplayTest, FailuresComeFirstAndARareOneIsNotCrowdedOut) {
  Results results = arrivals_of_all(2, 100, 2);
  results.runs[399].outcome = "collision";
  EXPECT_THAT(runs_to_replay(results), ::testing::ElementsAre(399, 398, 0, 1, 200, 201));
  for (std::size_t run = 0; run < 200; ++run) results.runs[run].outcome = "stuck";
  EXPECT_THAT(runs_to_replay(results), ::testing::Contains(399));
}

TEST(ReplayTest, TenThousandRunsWithTheReplaysOfManyShardsStayUnderTenMegabytes) {
  Results results = arrivals_of_all(10, 500, 2);
  const std::size_t bytes = bytes_of_each_replay(results.manifest);
  for (RunRecord& run : results.runs) {
    run.result = {.time = 12.3456, .driving = DrivingMeasures{.clearance = 0.123456}};
    if (run.index % 100 == 0) run.replay = std::string(bytes, 'x');
  }
  results.runs[9900].outcome = "collision";
  results.runs[9900].replay.front() = '!';
  const std::string page = report_page(results, summarise(results));
  EXPECT_LT(page.size(), 10'000'000U);
  EXPECT_GT(page.size(), kReportReplayBytes);
  EXPECT_NE(page.find("!xxx"), std::string::npos) << "the one failure is kept";
}

TEST(ShellWordsTest, QuotesWhatAShellWouldRead) {
  EXPECT_EQ(shell_word("maps/a.yaml"), "maps/a.yaml");
  EXPECT_EQ(shell_word("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(shell_path("-a"), "./-a");
}

}  // namespace
}  // namespace veer
