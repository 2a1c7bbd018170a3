#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/groups/traced_run.hpp"

namespace veer::testing {
namespace {

TracedRun expect_all_arrive(const Scenario& scenario) {
  TracedRun run = trace_run(scenario);
  EXPECT_EQ(name_of(run.result.outcome), "reached");
  EXPECT_EQ(run.first_conflict(), "");
  EXPECT_EQ(run.tracks.size(), scenario.agents().size());
  for (std::size_t agent = 0; agent < run.tracks.size(); ++agent) {
    EXPECT_EQ(run.tracks[agent].front(), scenario.agents()[agent].start);
    EXPECT_EQ(std::ranges::count(scenario.agents()[agent].goals, run.tracks[agent].back()), 1);
  }
  return run;
}

TEST(ConflictCheck, SeesEachKindOfConflict) {
  const auto conflict = [](std::vector<Cell> a, std::vector<Cell> b) {
    return TracedRun{{.time = 1}, "", {std::move(a), std::move(b)}}.first_conflict();
  };
  EXPECT_NE(conflict({{0, 0}, {1, 0}}, {{2, 0}, {1, 0}}), "");
  EXPECT_NE(conflict({{0, 0}, {1, 0}}, {{1, 0}, {0, 0}}), "");
  EXPECT_NE(conflict({{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}), "");
  EXPECT_EQ(conflict({{0, 0}, {1, 0}}, {{1, 0}, {2, 0}}), "");
}

TEST(Group, FiftyAgentsCrossAWarehouseForTwentySeeds) {
  for (int seed = 1; seed <= 20; ++seed) {
    SCOPED_TRACE(seed);
    const Scenario scenario = scenario_of(
        "{world: {generate: warehouse}, agents: 50, seed: " + std::to_string(seed) + "}");
    const TracedRun run = expect_all_arrive(scenario);
    EXPECT_EQ(run.tracks.size(), 50);
    for (const std::vector<Cell>& track : run.tracks) {
      EXPECT_TRUE(std::ranges::all_of(
          track, [&](Cell cell) { return scenario.map.grid.at(cell) == kFree; }));
    }
  }
}

TEST(Group, ArrivesThroughEventsAndMoversWithShortSight) {
  for (int seed = 1; seed <= 4; ++seed) {
    SCOPED_TRACE(seed);
    const Scenario scenario = scenario_of(R"(
world:
  generate: {kind: warehouse, width: 30, height: 24, change_rate: 0.3, duration: 40}
  movers: [{wander: [1, 1]}, {patrol: [[1, 22], [28, 22]]}]
agent: {knows: nothing, sensor: {type: sight, range: 8}}
agents: 15
seed: )" + std::to_string(seed));
    const TracedRun run = expect_all_arrive(scenario);
    EXPECT_GT(run.result.replans, 0);
    if (seed == 1) {
      EXPECT_EQ(trace_run(scenario).trace, run.trace);
    }
  }
}

TEST(Group, TheLowerPriorityWaitsAtAJunction) {
  for (const int favoured : {0, 1}) {
    Scenario scenario = scenario_of(R"(
world: {rows: ["@@.@@", "@@.@@", ".....", "@@.@@", "@@.@@"]}
agents: [{start: [0, 2], goal: [4, 2]}, {start: [2, 0], goal: [2, 4]}])");
    scenario.agents()[favoured].priority = 1;
    const TracedRun run = expect_all_arrive(scenario);
    EXPECT_EQ(run.waits_of(favoured), 0);
    EXPECT_EQ(run.waits_of(1 - favoured), 1);
  }
}

TEST(Group, OneThatHasArrivedStepsAsideAndComesBack) {
  for (const char* const parked_priority : {"-1", "1"}) {
    const TracedRun run = expect_all_arrive(scenario_of(std::string(R"(
world: {rows: [".......", "@@@.@@@"]}
agents: [{start: [0, 0], goal: [6, 0]}, {start: [3, 0], goal: [3, 0], priority: )") +
                                                        parked_priority + "}]"));
    EXPECT_EQ(run.result.time, 6);
    EXPECT_THAT(run.tracks[1], ::testing::Contains(Cell{3, 1}));
  }
}

TEST(Group, UntiesAKnotThatNoOrderOfPrioritiesCan) {
  // They must change places in a blind alley, so both have to leave it.
  const TracedRun run = expect_all_arrive(scenario_of(R"(
world: {rows: [".@@@@@", "......", ".@@@@@"]}
agents: [{start: [4, 1], goal: [5, 1]}, {start: [5, 1], goal: [4, 1]}])"));
  EXPECT_LE(run.result.time, 16);
}

TEST(Group, ACrowdGetsThroughAMazeOfSingleLanes) {
  expect_all_arrive(scenario_of(
      "{world: {generate: {kind: maze, passage: 1, width: 31, height: 31}}, agents: 40, seed: 1}"));
}

TEST(Group, ADeadlockIsStuckAndTheOthersStillArrive) {
  const TracedRun run = trace_run(scenario_of(R"(
world: {rows: [".....", "@@@@@", "....."]}
agents: [{start: [0, 0], goal: [4, 0]}, {start: [4, 0], goal: [0, 0]}, {start: [0, 2], goal: [4, 2]}]
limits: {patience: 5})"));
  EXPECT_EQ(name_of(run.result.outcome), "stuck");
  EXPECT_EQ(run.result.reason, "deadlock");
  EXPECT_EQ(run.tracks[2].back(), (Cell{4, 2}));
  EXPECT_EQ(run.first_conflict(), "");
}

TEST(Group, ADeadlockEndsWhenABayOpens) {
  expect_all_arrive(scenario_of(R"(
world: {rows: [".....", "@@@@@"], events: [{at: 3, clear: [2, 1, 2, 1]}]}
agents: [{start: [0, 0], goal: [4, 0]}, {start: [4, 0], goal: [0, 0]}])"));
}

TEST(Group, OneWithNoRouteMakesWayAndIsUnreachable) {
  const TracedRun run = trace_run(scenario_of(R"(
world: {rows: [".....@.", "@@@.@@@"]}
agents: [{start: [2, 0], goal: [6, 0], priority: 9}, {start: [0, 0], goal: [4, 0]}]
limits: {patience: 5})"));
  EXPECT_EQ(name_of(run.result.outcome), "unreachable");
  EXPECT_EQ(run.tracks[1].back(), (Cell{4, 0}));
}

TEST(Group, ManyShareOneGoalIfTheyLeaveOrItIsARegion) {
  const std::string room = R"(
world: {rows: ["....@..", ".......", "....@.."]}
agents: [{start: [0, 0]}, {start: [0, 1]}, {start: [0, 2]}, {start: [3, 0]}, {start: [3, 2]}]
)";
  expect_all_arrive(scenario_of(room + "agent: {goal_region: [5, 0, 6, 2]}"));
  expect_all_arrive(scenario_of(room + "agent: {goal: [6, 1]}\ngroup: {on_arrival: leave}"));
  EXPECT_THAT(error_of([&] { scenario_of(room + "agent: {goal: [6, 1]}"); }),
              ::testing::HasSubstr("on_arrival"));
}

// Whether any sequence of four-connected moves takes two agents to their goals.
bool two_can_arrive(const Scenario& scenario) {
  const Grid& grid = scenario.map.grid;
  std::vector<std::pair<Cell, Cell>> found{
      {scenario.agents()[0].start, scenario.agents()[1].start}};
  std::set<std::pair<std::size_t, std::size_t>> seen;
  const std::vector<Offset> moves{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto [a, b] = found[i];
    if (a == scenario.agents()[0].goals[0] && b == scenario.agents()[1].goals[0]) return true;
    for (std::size_t both = 0; both < 25; ++both) {
      const Cell next_a = a + moves[both / 5];
      const Cell next_b = b + moves[both % 5];
      if (grid.at(next_a) != kFree || grid.at(next_b) != kFree) continue;
      if (next_a == next_b || (next_a == b && next_b == a)) continue;
      if (seen.emplace(grid.index_of(next_a), grid.index_of(next_b)).second)
        found.emplace_back(next_a, next_b);
    }
  }
  return false;
}

TEST(Group, TwoArriveOnCrampedMapsWheneverThatIsPossible) {
  int stuck = 0;
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Scenario scenario = scenario_of(R"(
world: {rows: [".....", ".....", "....."]}
agents: [{start: [0, 0], goal: [1, 1]}, {start: [1, 0], goal: [2, 2]}]
costs: {moves: four}
limits: {patience: 10})");
    const auto any_cell = [&] { return Cell{random.below(5), random.below(3)}; };
    for (int walls = 0; walls < 9; ++walls) scenario.map.grid.set(any_cell(), kLethal);
    for (GridAgentSettings& agent : scenario.agents()) {
      agent.start = any_cell();
      agent.goals = {any_cell()};
      for (const Cell cell : {agent.start, agent.goals[0]}) scenario.map.grid.set(cell, kFree);
    }
    if (scenario.agents()[0].start == scenario.agents()[1].start) continue;
    const TracedRun run = trace_run(scenario);
    EXPECT_EQ(run.result.outcome == RunOutcome::kReached, two_can_arrive(scenario));
    EXPECT_LT(run.result.time, 60);
    EXPECT_EQ(run.first_conflict(), "");
    stuck += run.result.outcome == RunOutcome::kStuck;
  }
  EXPECT_GT(stuck, 10);
}

TEST(Group, TheCrossingExampleArrivesWithoutStoppingItsFirstAgent) {
  EXPECT_EQ(expect_all_arrive(load_scenario("examples/crossing.yaml", {})).waits_of(0), 0);
}

}  // namespace
}  // namespace veer::testing
