#include <gtest/gtest.h>

#include "compare/replay_selection.hpp"
#include "core/random.hpp"
#include "replay/recorder.hpp"
#include "run/result.hpp"
#include "text/json.hpp"
#include "text/shell_words.hpp"

namespace veer {
namespace {

// Reads packed dabs as the page's script does.
void paint_packed(const std::string& packed, std::vector<Shade>& layer) {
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
    for (std::size_t n = 0; n <= numbers[i + 1] / 8; ++n) layer.at(block++) = numbers[i + 1] % 8;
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
  paint_packed(pack_dabs(ReplayLayer(world, 2, {}).look(world)), shown);
  EXPECT_EQ(shown, (std::vector<Shade>{1, 1, 1, 1, 1, kWallShade}));
}

TEST(ReplayTest, TheSelectionFitsTheReportForAnySuite) {
  for (const std::size_t scenarios : {1, 7, 31, 500}) {
    for (const std::size_t planners : {1, 4, 45}) {
      Manifest manifest{.seeds = {1, 2}};
      manifest.scenarios.resize(scenarios);
      manifest.planners.resize(planners);
      const ReplaySelection selection(manifest);
      std::size_t bytes = 0;
      for (const std::size_t run : manifest.runs()) {
        if (selection.holds(manifest.place_of(run))) bytes += selection.bytes_each();
      }
      EXPECT_GT(bytes, 0U);
      EXPECT_LE(bytes, kReportReplayBytes);
    }
  }
}

TEST(ShellWordsTest, QuotesWhatAShellWouldRead) {
  EXPECT_EQ(shell_word("maps/a.yaml"), "maps/a.yaml");
  EXPECT_EQ(shell_word("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(shell_path("-a"), "./-a");
}

}  // namespace
}  // namespace veer
