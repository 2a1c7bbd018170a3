#include "world/world.hpp"

#include <array>
#include <set>

#include <gtest/gtest.h>

#include "actors/grid/belief.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

using Drawing = std::vector<std::string>;

Scenario world_of(const Drawing& rows) {
  return {.map = {drawn_grid(rows, {.origin = {-0.5, -0.5, 0}}), YAxis::kDown}};
}

Drawing walls_of(const Grid& grid) {
  Drawing rows(grid.height());
  for_each_cell(grid.bounds(),
                [&](Cell cell) { rows[cell.y] += grid.at(cell) == kLethal ? '@' : '.'; });
  return rows;
}

// The one row of a corridor at each tick.
Drawing film(const Scenario& scenario, int ticks, const std::vector<Cell>& agents = {}) {
  World world(scenario);
  Drawing frames;
  for (int tick = 0; tick < ticks; ++tick) {
    world.advance(tick, agents);
    frames.push_back(walls_of(world.grid()).front());
  }
  return frames;
}

// What a sensor at `eye` reveals, with '?' for the rest.
Drawing view_from(Scenario scenario, Cell eye, SensorSettings sensor) {
  scenario.actors = GridAgentSettings{.sensor = sensor};
  const World world(scenario);
  Belief belief(scenario, world);
  belief.look(0, eye);
  belief.absorb();
  Drawing rows = walls_of(belief.costs());
  const Tick tick = belief.tick_at(0, 0, eye);
  for_each_cell(world.grid().bounds(), [&](Cell cell) {
    if (tick.seen[world.grid().index_of(cell)] == 0) rows[cell.y][cell.x] = '?';
  });
  return rows;
}

TEST(World, AppliesEventsAtTheirTickInOrder) {
  Scenario scenario = world_of({"....."});
  scenario.events = {
      {1, {{0, 0}, {3, 0}}, kLethal}, {1, {{1, 0}, {1, 0}}, kFree}, {3, {{0, 0}, {2, 0}}, kFree}};
  EXPECT_EQ(film(scenario, 4), (Drawing{".....", "@.@@.", "@.@@.", "...@."}));
}

TEST(World, ABlockSkipsTheAgentsCellForGood) {
  Scenario scenario = world_of({"..."});
  scenario.events = {{0, {{0, 0}, {2, 0}}, kLethal}};
  World world(scenario);
  world.advance(0, std::array{Cell{1, 0}});
  EXPECT_EQ(world.changes().size(), 2U);
  world.advance(1, {});
  EXPECT_EQ(walls_of(world.grid()), Drawing{"@.@"});
  EXPECT_TRUE(world.changes().empty());
}

TEST(World, APatrolGoesRoundItsPoints) {
  Scenario scenario = world_of({"...."});
  scenario.movers = {{.patrol = {{0, 0}, {2, 0}}}};
  EXPECT_EQ(film(scenario, 5), (Drawing{".@..", "..@.", ".@..", "@...", ".@.."}));
}

TEST(World, SpeedIsInCellsATick) {
  Scenario scenario = world_of({"......"});
  scenario.movers = {{.patrol = {{0, 0}, {5, 0}}, .speed = 0.5}};
  EXPECT_EQ(film(scenario, 4), (Drawing{"@.....", ".@....", ".@....", "..@..."}));
  scenario.movers.front().speed = 2;
  EXPECT_EQ(film(scenario, 3), (Drawing{"..@...", "....@.", "....@."}));
}

TEST(World, APatrolWaitsForAnAgentAndThenTurnsBack) {
  Scenario scenario = world_of({"...."});
  scenario.movers = {{.patrol = {{0, 0}, {3, 0}}}};
  EXPECT_EQ(film(scenario, 5, {{2, 0}}), (Drawing{".@..", ".@..", ".@..", ".@..", "@..."}));
}

TEST(World, AWideMoverLeavesWallsAndEventsAsTheyWere) {
  Scenario scenario = world_of({"@......"});
  scenario.movers = {{.patrol = {{1, 0}, {6, 0}}, .radius = 1}};
  scenario.events = {{1, {{1, 0}, {1, 0}}, kLethal}, {1, {{2, 0}, {2, 0}}, kFree}};
  EXPECT_EQ(film(scenario, 4), (Drawing{"@@@@...", "@@@@@..", "@@.@@@.", "@@..@@@"}));
}

TEST(World, AWandererFollowsItsSeedAndKeepsOffWallsAndAgents) {
  Scenario scenario = world_of({"....@..."});
  scenario.movers = {{.patrol = {{1, 0}}, .wanders = true}};
  const Drawing frames = film(scenario, 300, {{0, 0}});
  EXPECT_EQ(std::set(frames.begin(), frames.end()),
            (std::set<std::string>{".@..@...", "..@.@...", "...@@..."}));
  EXPECT_EQ(film(scenario, 300, {{0, 0}}), frames);
  scenario.seed = 1;
  EXPECT_NE(film(scenario, 300, {{0, 0}}), frames);
}

TEST(World, AnAgentThatIsOutOfTheWayChangesNoMover) {
  Scenario scenario = world_of({"....@..."});
  scenario.movers = {{.patrol = {{1, 0}}, .wanders = true}};
  EXPECT_EQ(film(scenario, 100, {{5, 0}}), film(scenario, 100, {{7, 0}}));
}

TEST(Sensor, ASquareSeesThroughWalls) {
  const Scenario scenario = world_of({"......", ".@@.@.", "......", "......"});
  EXPECT_EQ(view_from(scenario, {1, 0}, {SensorType::kSquare, 2}),
            (Drawing{"....??", ".@@.??", "....??", "??????"}));
}

TEST(Sensor, RangeIsInMapUnits) {
  const Scenario scenario{.map = {drawn_grid({"......"}, {.resolution = 0.05})}};
  EXPECT_EQ(view_from(scenario, {0, 0}, {SensorType::kSquare, 0.15}), Drawing{"....??"});
  EXPECT_EQ(view_from(scenario, {0, 0}, {SensorType::kSquare, 1e300}), Drawing{"......"});
}

TEST(Sensor, SightStopsAtWallsAndPassesThroughDoors) {
  const Scenario scenario = world_of({"..@..", "..@..", ".....", "..@..", "..@.."});
  EXPECT_EQ(view_from(scenario, {0, 2}, {SensorType::kSight, 10}),
            (Drawing{"..@??", "..@?.", ".....", "..@?.", "..@??"}));
}

TEST(Sensor, SightIsRoundButCoversEveryNeighbour) {
  const Scenario scenario = world_of({"....", "....", "....", "...."});
  EXPECT_EQ(view_from(scenario, {0, 0}, {SensorType::kSight, 3}),
            (Drawing{"....", "...?", "...?", ".???"}));
  EXPECT_EQ(view_from(scenario, {0, 0}, {SensorType::kSight, 1}),
            (Drawing{"..??", "..??", "????", "????"}));
}

TEST(Sensor, SightIsMutualBetweenOpenCells) {
  Random random(5);
  Scenario scenario = world_of(Drawing(9, "........."));
  Grid& grid = scenario.map.grid;
  std::vector<std::pair<Cell, Drawing>> views;
  for_each_cell(grid.bounds(),
                [&](Cell cell) { grid.set(cell, random.chance(0.2) ? kLethal : kFree); });
  for_each_cell(grid.bounds(), [&](Cell cell) {
    if (grid.at(cell) != kFree) return;
    views.emplace_back(cell, view_from(scenario, cell, {SensorType::kSight, 20}));
  });
  for (const auto& [a, from_a] : views) {
    for (const auto& [b, from_b] : views) {
      ASSERT_EQ(from_a[b.y][b.x], from_b[a.y][a.x]) << a << " and " << b;
    }
  }
}

TEST(Sensor, AllKeepsUpWithTheWorldEvenPastItsJournal) {
  Scenario scenario = world_of(Drawing(80, std::string(80, '.')));
  scenario.events = {{1, {{5, 5}, {6, 5}}, kLethal}, {3, {{0, 1}, {79, 79}}, kLethal}};
  World world(scenario);
  Belief belief(scenario, world);
  const std::array<std::size_t, 5> news{0, 2, 0, 80 * 79 - 2, 0};
  for (int tick = 0; tick < 5; ++tick) {
    world.advance(tick, {});
    belief.begin_tick();
    belief.look(0, {0, 0});
    belief.absorb();
    EXPECT_EQ(belief.tick_at(tick, 0, {0, 0}).belief_changes.size(), news[tick]);
    EXPECT_EQ(walls_of(belief.costs()), walls_of(world.grid()));
  }
}

TEST(Belief, InflatesOnlyWhatItHasSeen) {
  Scenario scenario = world_of({"@.......@"});
  scenario.inflation = InflationOptions{.robot_radius = 1, .radius = 1};
  scenario.actors = GridAgentSettings{.sensor = {SensorType::kSquare, 2}};
  const World world(scenario);
  Belief belief(scenario, world);
  belief.look(0, {2, 0});
  belief.absorb();
  EXPECT_EQ(belief.costs().at({1, 0}), kInscribed);
  EXPECT_EQ(belief.costs().at({2, 0}), kFree);
  EXPECT_EQ(belief.costs().at({7, 0}), kUnknown);
}

}  // namespace
}  // namespace veer::testing
