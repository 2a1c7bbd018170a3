// Formations, the ferry and limits, from a scenario to its result.

#include <algorithm>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/groups/traced_run.hpp"
#include "text/json.hpp"

namespace veer::testing {
namespace {

std::vector<Cell> shape_at(const TracedRun& run, std::size_t time) {
  std::vector<Cell> shape;
  for (const std::vector<Cell>& track : run.tracks)
    shape.push_back(Cell{} + (track.at(time) - run.tracks[0].at(time)));
  return shape;
}

std::size_t time_of_leader_at(const TracedRun& run, Cell cell) {
  return std::ranges::find(run.tracks[0], cell) - run.tracks[0].begin();
}

TEST(Formation, NarrowsForADoorAndFormsAgainOnTheWay) {
  const TracedRun run = trace_run(load_scenario("examples/formation.yaml", {}));
  ASSERT_EQ(name_of(run.result.outcome), "reached");
  EXPECT_EQ(run.first_conflict(), "");
  const std::vector<Cell> wedge{{0, 0}, {-1, -1}, {-1, 1}, {-2, -2}, {-2, 2}};
  for (const int x : {4, 12, 32, 40})
    EXPECT_EQ(shape_at(run, time_of_leader_at(run, {x, 7})), wedge) << x;
  for (const Cell place : shape_at(run, time_of_leader_at(run, {23, 7}))) EXPECT_EQ(place.y, 0);
  EXPECT_LT(run.result.time, 36 * 1.5);
}

TEST(Formation, RightIsTheLeadersRightWhicheverWayItGoes) {
  const TracedRun run = trace_run(scenario_of(R"(
world: {rows: [".....", ".....", ".....", ".....", ".....", "....."]}
agent: {start: [2, 1], goal: [2, 5]}
formation: [{start: [4, 0], behind: 1, right: 1}])"));
  EXPECT_EQ(run.tracks[1].back(), (Cell{1, 4}));
}

TEST(Formation, GetsThroughUnknownChangingMapsAndOutOfBlindAlleys) {
  for (const std::string kind : {"rooms", "maze", "clutter"}) {
    for (int seed = 1; seed <= 5; ++seed) {
      SCOPED_TRACE(kind + std::to_string(seed));
      const TracedRun run = trace_run(scenario_of(
          "world: {generate: {width: 32, height: 24, change_rate: 0.1, duration: 60, kind: " +
          kind + R"(}}
agent: {start: [3, 1], goal: [29, 21], knows: nothing, sensor: {type: square, range: 3}}
formation:
  - {start: [2, 1], behind: 1, right: 1}
  - {start: [1, 1], behind: 1, right: -1}
  - {start: [1, 2], behind: 2}
seed: )" + std::to_string(seed)));
      EXPECT_EQ(name_of(run.result.outcome), "reached");
      EXPECT_EQ(run.first_conflict(), "");
      EXPECT_EQ(run.tracks[0].back(), (Cell{29, 21}));
    }
  }
}

TEST(FerryRun, TheExampleBoardsRidesAndLandsElsewhere) {
  const Scenario scenario = load_scenario("examples/ferry.yaml", {});
  const TracedRun run = trace_run(scenario);
  ASSERT_EQ(name_of(run.result.outcome), "reached");
  EXPECT_EQ(run.result.replans, 1);
  EXPECT_THAT(run.trace,
              ::testing::ContainsRegex("walking.*boarding.*riding.*landing.*walking.*arrived"));
  const Grid& grid = scenario.map.grid;
  for (std::size_t t = 0; t < run.tracks[0].size(); ++t) {
    EXPECT_EQ(grid.terrain()[grid.index_of(run.tracks[1][t])], 'W');
    EXPECT_EQ(grid.terrain()[grid.index_of(run.tracks[0][t])] == 'W',
              run.tracks[0][t] == run.tracks[1][t]);
  }
}

TEST(FerryRun, CostsWhatItPlanned) {
  const TracedRun run = trace_run(scenario_of(R"(
world: {rows: ["....WWWWW."]}
agent: {start: [0, 0], goal: [9, 0]}
ferry: {start: [8, 0], boarding: 0.5})"));
  EXPECT_DOUBLE_EQ(run.result.cost, 11);
  EXPECT_THAT(run.trace, ::testing::HasSubstr(R"("plan_cost":11,)"));
}

TEST(Limits, HoldForTheWholeJourney) {
  // A wall appears at tick 2. Through the sand the whole journey then takes 13, and round it 11; a
  // planner that forgot the first two steps would think that the sand took 11.
  const auto journey = [](const std::string& at_most) {
    return trace_run(scenario_of(R"(
world:
  rows: ["......", "@@.SS.", "@@.@@.", "@@...."]
  events: [{at: 2, block: [3, 0, 4, 0]}]
agent: {start: [0, 0], goal: [5, 0]}
costs: {moves: four}
planner:
  name: bounded_astar
  limits: [{resource: time, terrain_rates: {S: 4}, at_most: )" +
                                 at_most + "}]"))
        .result;
  };
  EXPECT_EQ(journey("13").steps, 7);
  EXPECT_EQ(journey("12").steps, 11);
  EXPECT_THAT(to_json(journey("12")).dump(), ::testing::HasSubstr(R"("broken_limits":[])"));
  const Json late = to_json(journey("10"));
  EXPECT_EQ(late.at("broken_limits").dump(), R"(["time"])");
  EXPECT_DOUBLE_EQ(late.at("used").at("time").get<double>(), 13);
}

TEST(TeamSections, BadOnesAreNamedWithTheirCause) {
  const auto error = [](const std::string& rest) {
    return error_of([&] {
      trace_run(
          scenario_of("world: {rows: [\"...W.\"]}\nagent: {start: [0, 0], goal: [2, 0]}\n" + rest));
    });
  };
  for (const auto& [rest, cause] : std::vector<std::pair<std::string, std::string>>{
           {"ferry: {start: [1, 0]}", "test.yaml:3: ferry.start is not on water"},
           {"ferry: {start: [3, 0]}\ncosts: {turn_penalty: 1}",
            "ferry does not support costs.turn_penalty"},
           {"ferry: {start: [3, 0]}\nagents: [{}, {start: [1, 0]}]", "exactly one grid agent"},
           {"formation: [{start: [1, 0]}]", "the leader's place"},
           {"formation: [{start: [0, 0], behind: 1}]", "also the start"},
           {"formation: [{start: [1, 0], behnd: 1}]", "behind"},
           {"agents: [{}, {start: [1, 0], goal: [1, 0]}]\nplanner: {budget: {time: 1}}",
            "planner.budget"}}) {
    EXPECT_THAT(error(rest), ::testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace veer::testing
