#include "config/generate/generator.hpp"

#include <set>

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/config/saved_forms.hpp"

namespace veer::testing {
namespace {

using ::testing::HasSubstr;

bool all_free_ground_is_joined(Grid grid, Cell start) {
  for (std::vector<Cell> to_visit = {start}; !to_visit.empty();) {
    const Cell cell = to_visit.back();
    to_visit.pop_back();
    if (grid.at(cell) != kFree) continue;
    grid.set(cell, kLethal);
    for (const Offset step : {Offset{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
      to_visit.push_back(cell + step);
  }
  return count_cells(grid).free == 0;
}

class Generated : public ::testing::TestWithParam<WorldKind> {};

TEST_P(Generated, NoChangeCutsGroundOffOrCoversATrip) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Cell kept{0, 7};
    GeneratedWorld world = generate_world({.kind = GetParam(),
                                           .width = 37,
                                           .height = 26,
                                           .seed = seed,
                                           .change_rate = 1,
                                           .duration = 40},
                                          3, {kept});
    Grid& grid = world.map.grid;
    EXPECT_GT(world.events.size(), 30);
    EXPECT_TRUE(all_free_ground_is_joined(grid, kept));
    for (const Event& event : world.events) {
      const Revision before = grid.revision();
      grid.fill(event.box, event.cost);
      ASSERT_GT(grid.revision(), before);
      ASSERT_TRUE(all_free_ground_is_joined(grid, kept)) << "seed " << seed << " at " << event.at;
      for (const Trip& trip : world.trips) ASSERT_EQ(grid.at(trip.start) + grid.at(trip.goal), 0);
    }
  }
}

TEST_P(Generated, TheSeedAloneDecidesTheMap) {
  const auto picture = [](std::uint64_t seed, double rate, int trips) {
    return picture_of(
        generate_world({.kind = GetParam(), .seed = seed, .density = 0.5, .change_rate = rate},
                       trips)
            .map);
  };
  EXPECT_EQ(picture(1, 0, 1), picture(1, 0.5, 9));
  EXPECT_NE(picture(1, 0, 1), picture(2, 0, 1));
}

TEST_P(Generated, OddProportionsStillGiveAJoinedWorld) {
  for (const int size : {1, 2, 5, 1000}) {
    for (const int passage : {1, 4, 1000}) {
      const GeneratedWorld world = generate_world({.kind = GetParam(),
                                                   .width = 8 + size % 20,
                                                   .height = 19,
                                                   .size = size,
                                                   .passage = passage,
                                                   .change_rate = 0.1});
      EXPECT_TRUE(all_free_ground_is_joined(world.map.grid, world.trips[0].start));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(EveryKind, Generated,
                         ::testing::Values(WorldKind::kRooms, WorldKind::kMaze,
                                           WorldKind::kWarehouse, WorldKind::kClutter,
                                           WorldKind::kTraps));

TEST(Generator, TheRateIsTheMeanNumberOfChangesATick) {
  for (const double rate : {0.25, 2.5}) {
    const GeneratedWorld world = generate_world({.change_rate = rate, .duration = 1000});
    EXPECT_NEAR(static_cast<double>(world.events.size()), rate * 1000, 50);
    EXPECT_TRUE(std::ranges::is_sorted(world.events, {}, &Event::at));
  }
}

TEST(Generator, TripsUseNoCellTwiceAndTheFirstCrossesTheMap) {
  const GeneratedWorld world = generate_world({.kind = WorldKind::kWarehouse}, 50);
  std::set<std::size_t> cells;
  for (const Trip& trip : world.trips) {
    cells.insert({world.map.grid.index_of(trip.start), world.map.grid.index_of(trip.goal)});
  }
  EXPECT_EQ(cells.size(), 100);
  EXPECT_EQ(world.trips[0].start, (Cell{2, 2}));
  EXPECT_EQ(world.trips[0].goal, (Cell{61, 45}));
}

TEST(Generator, ClutterCoversTheShareAskedForAndSealsNothing) {
  for (const int size : {1, 2, 3, 12}) {
    for (const double density : {0.1, 0.3, 0.4, 0.6}) {
      const GeneratedWorld world = generate_world({.kind = WorldKind::kClutter,
                                                   .width = 52,
                                                   .height = 42,
                                                   .size = size,
                                                   .density = density});
      const auto open = static_cast<double>(count_cells(world.map.grid).free);
      EXPECT_NEAR(1 - open / (50 * 40), density, 0.021) << "size " << size;
      EXPECT_TRUE(all_free_ground_is_joined(world.map.grid, world.trips[0].start));
    }
  }
}

TEST(Generator, RefusesWhatItCannotMake) {
  EXPECT_THAT(error_of([] { generate_world({.width = 60000, .height = 60000}); }),
              HasSubstr("width × height must be from 64 to 134217728"));
  EXPECT_THAT(error_of([] { generate_world({.width = 8, .height = 8}, 50); }),
              HasSubstr("no room for 50 starts and goals"));
}

}  // namespace
}  // namespace veer::testing
