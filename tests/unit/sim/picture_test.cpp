#include <gtest/gtest.h>

#include "loop/run_loop.hpp"
#include "picture/map_view.hpp"
#include "picture/palette.hpp"
#include "picture/run_picture.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

int pixels_of(const Canvas& canvas, Colour colour) {
  int count = 0;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) count += canvas.at(x, y) == colour ? 1 : 0;
  }
  return count;
}

TEST(Canvas, ALineIsNoDarkerWhereItCrossesItself) {
  Canvas canvas(40, 40, palette::kPaper);
  const std::vector<Spot> spots{{-100, 20}, {30, 20}, {20, 5}, {20, 500}};
  canvas.line(spots, 4, palette::kInk, 0.5);
  EXPECT_NE(canvas.at(5, 20), palette::kPaper);
  EXPECT_EQ(canvas.at(20, 20), canvas.at(5, 20));
  EXPECT_EQ(canvas.at(5, 30), palette::kPaper);
}

TEST(Lettering, EveryPrintableCharacterLeavesAMarkOfItsOwn) {
  std::vector<std::string> images;
  for (char letter = ' '; letter <= '~'; ++letter) {
    Canvas canvas(24, 24, palette::kPaper);
    canvas.text({2, 17}, std::string(1, letter), {});
    EXPECT_EQ(std::ranges::count(images, canvas.png()), 0) << letter;
    images.push_back(canvas.png());
  }
}

TEST(Lettering, DrawsAccentsAndSurvivesOtherBytes) {
  const auto drawn = [](std::string_view text) {
    Canvas canvas(80, 24, palette::kPaper);
    canvas.text({2, 19}, text, {});
    return canvas.png();
  };
  EXPECT_NE(drawn("Dépôt"), drawn("Depot"));
  EXPECT_EQ(drawn("D\xE9p\xF4t"), drawn("Dépôt"));
  EXPECT_GT(Canvas::text_width("倉庫\xff\xc3", {}), 0);
}

TEST(MapView, PutsAPointOnItsCellWhicheverWayTheMapLies) {
  const Grid grid = drawn_grid({"..@", "..."}, {.resolution = 0.05, .origin = {3, -2, 1}});
  for (const YAxis axis : {YAxis::kDown, YAxis::kUp}) {
    const Scene scene{.grid = &grid, .y_axis = axis};
    const MapView view(scene);
    Canvas canvas(view.width(), view.height(), palette::kPaper);
    view.draw(canvas);
    const Spot wall = view.spot_of(grid.frame().centre_of({2, 0}));
    EXPECT_EQ(canvas.at(static_cast<int>(wall.x), static_cast<int>(wall.y)), palette::kWall);
    EXPECT_EQ(wall.y < view.height() / 2.0, axis == YAxis::kDown);
  }
}

TEST(MapView, ShrinksALargeMapWithoutLosingAThinWall) {
  Grid grid(6000, 10);
  grid.fill({{3001, 0}, {3001, 9}}, kLethal);
  const Scene scene{.grid = &grid};
  const MapView view(scene);
  Canvas canvas(view.width(), view.height(), palette::kPaper);
  view.draw(canvas);
  EXPECT_LT(view.width(), 1500);
  EXPECT_EQ(pixels_of(canvas, palette::kWall), view.height());
}

TEST(RunPicture, ShowsWhatWasSeenTheTrackAndTheReplans) {
  const Scenario scenario{
      .map = {drawn_grid({"......", "......", ".....@", "......"})},
      .events = {{1, {{2, 0}, {2, 0}}, kLethal}, {1, {{5, 2}, {5, 2}}, kFree}},
      .actors =
          GridAgentSettings{.start = {0, 0}, .goals = {{5, 0}}, .sensor = {SensorType::kSquare, 1}},
      .planner = {.name = "astar"}};
  RunPicture picture(scenario);
  const RunResult result = run_scenario(scenario, Registry::built_in(), {&picture});

  const Scene& scene = picture.scene();
  const auto marks_at = [&](Cell cell) { return scene.marks[scene.grid->index_of(cell)]; };
  EXPECT_EQ(marks_at({0, 1}), 0);
  EXPECT_EQ(marks_at({0, 3}), kUnseenMark);
  EXPECT_EQ(marks_at({2, 0}), kClosedMark);
  EXPECT_NE(marks_at({5, 2}) & kOpenedMark, 0);
  ASSERT_EQ(scene.tracks.size(), 1U);
  EXPECT_EQ(std::ssize(scene.tracks.front().points), result.steps + 1);
  EXPECT_EQ(scene.tracks.front().replans, (std::vector<Point>{{1.5, 0.5}}));

  const Canvas canvas = draw_scene(scene);
  for (const Colour colour :
       {palette::kTracks[0], palette::kReplan, palette::kClosed, palette::kGoal}) {
    EXPECT_GT(pixels_of(canvas, colour), 100);
  }
}

TEST(RunPicture, ShadesAGoalRegionInsteadOfMarkingEachCell) {
  Scenario scenario{.map = {Grid(8, 4)},
                    .actors = GridAgentSettings{.start = {0, 0}},
                    .planner = {.name = "astar"}};
  for_each_cell({{5, 0}, {7, 3}}, [&](Cell cell) { scenario.agents()[0].goals.push_back(cell); });
  RunPicture picture(scenario);
  run_scenario(scenario, Registry::built_in(), {&picture});
  EXPECT_TRUE(picture.scene().goals.empty());
  EXPECT_EQ(std::ranges::count(picture.scene().marks, kGoalMark), 12);
}

TEST(RunPicture, ShowsAPotentialItsMinimumAndWhichWalksLeftIt) {
  const Scenario scenario{
      .map = {drawn_grid({"................", "....@@@@@@@.....", "..........@.....",
                          "..........@.....", "..........@.....", "....@@@@@@@.....",
                          "................"})},
      .actors = GridAgentSettings{.start = {0, 3}, .goals = {{15, 3}}},
      .planner = {.name = "potential_field"}};
  RunPicture picture(scenario);
  const RunResult result = run_scenario(scenario, Registry::built_in(), {&picture});
  EXPECT_EQ(result.expansions, run_scenario(scenario, Registry::built_in()).expansions)
      << "watching changes nothing";

  const DescentScene& descent = picture.scene().descent;
  const auto height_at = [&](Cell cell) {
    return descent.field.at(scenario.map.grid.index_of(cell));
  };
  EXPECT_EQ(height_at({15, 3}), 1);
  EXPECT_GT(height_at({0, 3}), height_at({8, 3}));
  ASSERT_FALSE(descent.minima.empty());
  EXPECT_TRUE(descent.minima[0].x > 7 && descent.minima[0].x < 10) << "it lies inside the U";
  ASSERT_EQ(descent.escapes.size(), 1U);
  ASSERT_FALSE(descent.failed_walks.empty());
  for (const auto& walk : descent.failed_walks)
    EXPECT_EQ(std::ranges::count(descent.minima, walk.front()), 1);
  EXPECT_GT(pixels_of(draw_scene(picture.scene()), palette::kMinimum), 50);
}

TEST(RunPicture, MarksWhereAGridAgentHitsWhatItHadNotSeen) {
  const Scenario scenario{
      .map = {drawn_grid({"..@.."})},
      .actors = GridAgentSettings{
          .start = {0, 0}, .goals = {{4, 0}}, .sensor = {SensorType::kSquare, 0}}};
  RunPicture picture(scenario);
  run_scenario(scenario, Registry::built_in(), {&picture});
  EXPECT_EQ(picture.scene().moment.touch, (Point{2.5, 0.5}));
}

}  // namespace
}  // namespace veer::testing
