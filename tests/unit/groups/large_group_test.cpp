// Where the agents of a large group come from, what they cost, and how they are scored.

#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <veer/fields/goal_field.hpp>

#include "core/random.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/groups/traced_run.hpp"

namespace veer::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(GoalDistances, EqualAWholeFieldInWhateverOrderTheyAreAsked) {
  Random random(2);
  Grid grid(37, 21);
  const std::vector<Cell> goals{{3, 4}, {30, 17}};
  const StepCosts steps(grid, {});
  GoalDistances distances(steps, goals);
  GoalField field(grid, {}, goals);
  const auto any_cell = [&] { return Cell{random.below(37), random.below(21)}; };
  for (int round = 0; round < 6; ++round) {
    for (int i = 0; i < 90; ++i) grid.set(any_cell(), i % 3 == 0 ? 100 : kLethal);
    field.update();
    distances.forget();
    for (int i = 0; i < 200; ++i) {
      const Cell cell = any_cell();
      ASSERT_EQ(distances.cost_from(cell), field.cost_from(cell)) << cell;
      ASSERT_LE(distances.lower_bound(cell), field.cost_from(cell));
    }
  }
}

TEST(LargeGroup, WorkFollowsTheWalkAndNotTheFloor) {
  for (const std::string team : {"agents: [{}, {start: [70, 30], goal: [30, 30]}]",
                                 "formation: [{start: [29, 29], behind: 1, right: 1}]"}) {
    const auto expansions = [&](const std::string& corner) {
      const Scenario scenario =
          scenario_of(fmt::format("world: {{bounds: [0, 0, {}], resolution: 1}}\nagent: {{start: "
                                  "[30, 30], goal: [70, 30]}}\n{}",
                                  corner, team));
      const RunResult result = run_scenario(scenario, Registry::built_in());
      EXPECT_EQ(result.outcome, RunOutcome::kReached);
      return result.expansions;
    };
    EXPECT_LE(expansions("900, 500"), 2 * expansions("100, 60")) << team;
  }
}

TEST(LargeGroup, ExplorersTogetherExpandLessThanOneFloodEach) {
  const Scenario scenario = scenario_of(
      "{world: {generate: {kind: warehouse, width: 120, height: 90}}, agents: 40, "
      "agent: {knows: nothing, sensor: sight}}");
  const TracedRun run = trace_run(scenario);
  EXPECT_EQ(run.result.outcome, RunOutcome::kReached);
  EXPECT_EQ(run.first_conflict(), "");
  EXPECT_GT(run.result.replans, 100);
  EXPECT_LT(run.result.expansions, 40 * 120 * 90 / 2);
}

TEST(LargeGroup, AnAgentTakesAShortCutThatOpens) {
  const TracedRun run = trace_run(scenario_of(R"(
world: {rows: [".....@.....", ".....@.....", ".....@.....", ".....@.....", "..........."], events: [{at: 1, clear: [5, 1, 5, 1]}]}
costs: {moves: four}
agents: [{start: [0, 1], goal: [10, 1]}, {start: [10, 4], goal: [10, 4]}])"));
  EXPECT_THAT(run.tracks[0], ::testing::Contains(Cell{5, 1}));
  EXPECT_EQ(run.result.group.value().sum_of_arrivals_bound, 10) << "the bound counts on the door";
}

TEST(LargeGroup, ACountOnALoadedMapDrawsDistinctEndsInItsLargestRoom) {
  const auto load = [](const std::string& rest) {
    return scenario_of("world: {rows: ['..@....', '..@....', '..@....']}\n" + rest);
  };
  const auto ends_of = [](const Scenario& scenario) {
    std::vector<std::pair<int, int>> ends;
    for (const GridAgentSettings& agent : scenario.agents()) {
      for (const Cell cell : {agent.start, agent.goals[0]}) ends.emplace_back(cell.x, cell.y);
    }
    return ends;
  };
  const Scenario scenario = load("agents: 6\nseed: 1");
  const auto ends = ends_of(scenario);
  EXPECT_EQ(std::set(ends.begin(), ends.end()).size(), 12U);
  EXPECT_EQ(std::ranges::min(ends).first, 3);
  EXPECT_EQ(ends_of(load("agents: 6\nseed: 1")), ends);
  EXPECT_NE(ends_of(load("agents: 6\nseed: 2")), ends);
  EXPECT_EQ(std::ranges::count_if(scenario.agents(),
                                  [](const auto& agent) { return agent.prior.has_value(); }),
            1);
  EXPECT_THAT(error_of([&] { load("agents: 7"); }),
              AllOf(HasSubstr("test.yaml:2: agents is too many"), HasSubstr("12 cells")));
}

TEST(LargeGroup, TakesTheFirstRowsOfAScenFileAndScoresThemAgainstTheirBound) {
  ScratchFolder folder;
  folder.write("trips.scen",
               "version 1\n0 cross.map 5 5 0 2 4 2 4\n\n0 cross.map 5 5 2 0 2 4 4\n"
               "0 cross.map 5 5 0 2 1 2 1\n0 cross.map 9 9 0 0 1 1 1\n");
  const auto load = [&](const std::string& count) {
    return load_scenario(
        folder.write("cross.yaml",
                     "world: {rows: ['@@.@@', '@@.@@', '.....', '@@.@@', '@@.@@']}\n"
                     "agents: {file: trips.scen, count: " +
                         count + "}"),
        {});
  };
  const Scenario scenario = load("2");
  EXPECT_EQ(scenario.agents()[1].start, (Cell{2, 0}));
  EXPECT_EQ(scenario.inputs.back().filename(), "trips.scen");
  const GroupMeasures group = trace_run(scenario).result.group.value();
  EXPECT_EQ(group.makespan, 5) << "one waits at the junction";
  EXPECT_EQ(group.sum_of_arrivals, 9);
  EXPECT_EQ(group.sum_of_arrivals_bound, 8);

  EXPECT_THAT(error_of([&] { load("3"); }),
              HasSubstr("trips.scen:5: this start is also that of line 2"));
  EXPECT_THAT(error_of([&] { load("5"); }), HasSubstr("has only 4 rows"));
  folder.write("trips.scen", "version 1\n0 other.map 9 9 0 0 1 1 1\n");
  EXPECT_THAT(error_of([&] { load("1"); }), HasSubstr("but the world's map is 5 × 5"));
}

TEST(LargeGroup, OneThatFailsHasNoMakespan) {
  const RunResult result = trace_run(scenario_of(R"(
world: {rows: ["....."]}
agents: [{start: [0, 0], goal: [4, 0]}, {start: [4, 0], goal: [0, 0]}]
limits: {patience: 2})"))
                               .result;
  EXPECT_EQ(result.group.value().makespan, std::nullopt);
  EXPECT_EQ(result.group.value().sum_of_arrivals_bound, 8);
}

TEST(LargeGroup, BodiesWiderThanACellAreWarnedOf) {
  const auto warnings = [](const std::string& radius) {
    return scenario_of(
               "world: {bounds: [0, 0, 4, 4], resolution: 0.5}\nagents: 2\n"
               "inflation: {robot_radius: " +
               radius + "}")
        .map.warnings;
  };
  EXPECT_THAT(warnings("0.3"), ElementsAre(AllOf(HasSubstr("test.yaml:3: inflation.robot_radius"),
                                                 HasSubstr("not apart"))));
  EXPECT_THAT(warnings("0.25"), IsEmpty());
}

TEST(FerryRun, AWideStraitTakesFewPairsWhoeverHasTimeToSpare) {
  std::string rows;
  for (int y = 0; y < 70; ++y)
    rows += "'" + std::string(50, '.') + std::string(30, 'W') + std::string(40, '.') + "',";
  for (const std::string start : {"1, 20", "22, 20", "25, 45", "45, 68"}) {
    const Scenario scenario = scenario_of(
        fmt::format("world: {{rows: [{}]}}\nagent: {{goal: [118, 60], start: [{}]}}\n"
                    "ferry: {{start: [75, 2], boarding: 1}}\nplanner: {{give_up_after: 2000}}",
                    rows, start));
    const RunResult result = trace_run(scenario).result;
    EXPECT_EQ(result.outcome, RunOutcome::kReached) << start;
  }
}

}  // namespace
}  // namespace veer::testing
