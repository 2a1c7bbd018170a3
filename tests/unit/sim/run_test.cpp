#include <functional>
#include <numbers>

#include <gtest/gtest.h>

#include <veer/core/error.hpp>

#include "loop/run_loop.hpp"
#include "run/trace.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

// An agent that knows nothing and sees its neighbours.
Scenario journey(const std::vector<std::string>& rows, Cell start, Cell goal) {
  return {
      .map = {drawn_grid(rows, {.origin = {-0.5, -0.5, 0}}), YAxis::kDown},
      .actors =
          GridAgentSettings{.start = start, .goals = {goal}, .sensor = {SensorType::kSquare, 1}},
      .planner = {.name = "astar"}};
}

class TickWatcher : public RunObserver {
 public:
  explicit TickWatcher(std::function<void(const Tick&)> watch) : watch_(std::move(watch)) {}
  [[nodiscard]] bool wants_expanded() const override { return true; }
  void on_tick(const Tick& tick) override { watch_(tick); }

 private:
  std::function<void(const Tick&)> watch_;
};

class Quitter : public Planner {
 public:
  Quitter(const Grid& grid, const PlannerOptions& options) : Planner(grid, options, {}) {}

 private:
  Outcome answer(Search& /*search*/) override { return Outcome::gave_up(Reason::kExhausted); }
};

RunResult simulate(const Scenario& scenario, const std::vector<RunObserver*>& observers = {}) {
  Registry registry = Registry::built_in();
  registry.add<Quitter>("quitter", "");
  return run_scenario(scenario, registry, observers);
}

TEST(GridRun, SensesThenPlansThenTracesThenSteps) {
  Scenario scenario = journey({"..."}, {0, 0}, {2, 0});
  scenario.events = {{1, {{2, 0}, {2, 0}}, kLethal}, {2, {{2, 0}, {2, 0}}, kFree}};
  std::string trace;
  TickWatcher watcher([&](const Tick& tick) { trace += trace_line(tick, false); });
  const RunResult result = simulate(scenario, {&watcher});
  EXPECT_EQ(trace, R"({"t":0,"pose":[0,0],"status":"found","plan_cost":2}
{"t":1,"pose":[1,0],"status":"no_path","plan_cost":null,"reason":"goal_blocked"}
{"t":2,"pose":[1,0],"status":"found","plan_cost":1}
{"t":3,"pose":[2,0],"status":"found","plan_cost":0}
)");
  EXPECT_EQ(result.outcome, RunOutcome::kReached);
  EXPECT_EQ(result.steps, 2);
  EXPECT_EQ(result.time, 3);
  EXPECT_EQ(result.replans, 0);
}

TEST(GridRun, AStartOnTheGoalEndsAtOnce) {
  const RunResult result = simulate(journey({".."}, {1, 0}, {1, 0}));
  EXPECT_EQ(result.outcome, RunOutcome::kReached);
  EXPECT_EQ(result.time, 0);
  EXPECT_EQ(result.steps, 0);
}

TEST(GridRun, AShortSightedAgentEntersADeadEndThatAMapAvoids) {
  Scenario scenario = journey({"....@.", ".@@@@.", "......"}, {0, 0}, {5, 0});
  const RunResult blind = simulate(scenario);
  EXPECT_EQ(blind.outcome, RunOutcome::kReached);
  EXPECT_EQ(blind.distance, 15);
  EXPECT_GT(blind.replans, 0);

  scenario.agents().front().prior = scenario.map.grid;
  const RunResult informed = simulate(scenario);
  EXPECT_EQ(informed.distance, 9);
  EXPECT_EQ(informed.replans, 0);
}

TEST(GridRun, IsUnreachableAfterItsPatience) {
  Scenario scenario = journey({".@."}, {0, 0}, {2, 0});
  scenario.limits.patience = 4;
  const RunResult result = simulate(scenario);
  EXPECT_EQ(result.outcome, RunOutcome::kUnreachable);
  EXPECT_EQ(result.reason, "walled_off");
  EXPECT_EQ(result.time, 3);
}

TEST(GridRun, PatienceCountsOnlyTicksInARow) {
  Scenario scenario = journey({".@.@."}, {0, 0}, {4, 0});
  scenario.limits.patience = 4;
  scenario.events = {{3, {{1, 0}, {1, 0}}, kFree}, {8, {{3, 0}, {3, 0}}, kFree}};
  EXPECT_EQ(simulate(scenario).outcome, RunOutcome::kReached);
}

TEST(GridRun, GivingUpIsStuckAndNotUnreachable) {
  Scenario scenario = journey({"..."}, {0, 0}, {2, 0});
  scenario.planner.name = "quitter";
  EXPECT_EQ(simulate(scenario).outcome, RunOutcome::kStuck);
}

TEST(GridRun, TimesOutAtItsLimitUnlessItArrivesThen) {
  Scenario scenario = journey({"....."}, {0, 0}, {4, 0});
  scenario.limits.time = 3;
  const RunResult late = simulate(scenario);
  EXPECT_EQ(late.outcome, RunOutcome::kTimeout);
  EXPECT_EQ(late.steps, 3);
  scenario.limits.time = 4;
  EXPECT_EQ(simulate(scenario).outcome, RunOutcome::kReached);
}

TEST(GridRun, ABlindAgentCollidesWithAWallOrItsCorner) {
  for (Scenario scenario :
       {journey({".@."}, {0, 0}, {2, 0}), journey({".@", ".."}, {0, 0}, {1, 1})}) {
    scenario.agents().front().sensor.range = 0;
    const RunResult result = simulate(scenario);
    EXPECT_EQ(result.outcome, RunOutcome::kCollision);
    EXPECT_EQ(result.steps, 0);
  }
}

TEST(GridRun, WaitsPatientlyWhileASearchIsPending) {
  Scenario scenario = journey(std::vector(20, std::string(20, '.')), {0, 0}, {19, 19});
  scenario.planner = {.name = "dijkstra", .budget = {.expansions = 10}};
  scenario.limits.patience = 2;
  const RunResult result = simulate(scenario);
  EXPECT_EQ(result.outcome, RunOutcome::kReached);
  EXPECT_EQ(result.steps, 19);
  EXPECT_GT(result.time, 40);
}

TEST(GridRun, DistanceAndCostAreInMapUnits) {
  Scenario scenario = journey({"."}, {0, 0}, {2, 0});
  scenario.map.grid = drawn_grid({"..9"}, {.resolution = 0.5});
  const RunResult result = simulate(scenario);
  EXPECT_NEAR(result.distance, 1, 1e-9);
  EXPECT_NEAR(result.cost, 0.5 * (1 + 3), 1e-9);
}

TEST(GridRun, KnowsTheTerrainItHasNotSeen) {
  Scenario scenario = journey({"....SS.", "......."}, {0, 0}, {6, 0});
  scenario.agents().front().costs.terrain = {{'S', 10}};
  const RunResult result = simulate(scenario);
  EXPECT_NEAR(result.cost, 4 + 2 * std::numbers::sqrt2, 1e-6);
  EXPECT_EQ(result.replans, 0);
}

TEST(GridRun, PaysForTurningFromItsHeadingAndAtEachCorner) {
  Scenario scenario = journey({"..", "@."}, {0, 0}, {1, 1});
  scenario.agents().front().costs.turn_penalty = 0.25;
  scenario.agents().front().heading = Offset{-1, 0};
  EXPECT_NEAR(simulate(scenario).cost, 2 + 0.25 * (4 + 2), 1e-6);
}

TEST(GridRun, EndsAtTheCheapestOfSeveralGoalsIfThePlannerTakesThem) {
  Scenario scenario = journey({"......"}, {2, 0}, {5, 0});
  scenario.agents().front().goals.push_back({0, 0});
  const RunResult result = simulate(scenario);
  EXPECT_EQ(result.outcome, RunOutcome::kReached);
  EXPECT_EQ(result.steps, 2);
  scenario.planner.name = "quitter";
  EXPECT_THROW(simulate(scenario), Error);
}

TEST(GridRun, AnObserverCanRebuildBothGridsFromTheChanges) {
  Scenario scenario = journey({"........", "...@....", "........"}, {0, 1}, {7, 1});
  scenario.movers = {{.patrol = {{5, 0}, {5, 2}}}};
  scenario.events = {{2, {{3, 0}, {3, 0}}, kLethal}};
  Grid world = scenario.map.grid;
  Grid belief(8, 3);
  std::size_t expanded = 0;
  TickWatcher watcher([&](const Tick& tick) {
    for (const Change& change : tick.world_changes) world.set(change.cell, change.after);
    for (const Change& change : tick.belief_changes) belief.set(change.cell, change.after);
    EXPECT_TRUE(std::ranges::equal(world.cells(), tick.world->cells()));
    EXPECT_TRUE(std::ranges::equal(belief.cells(), tick.belief->cells()));
    expanded += tick.expanded.size();
  });
  const RunResult result = simulate(scenario, {&watcher});
  EXPECT_EQ(result.outcome, RunOutcome::kReached);
  EXPECT_EQ(static_cast<std::int64_t>(expanded), result.expansions);
  EXPECT_GT(expanded, 0U);
}

TEST(GridRun, StopsWhenItsTokenFires) {
  std::stop_source stop;
  double last_tick = -1;
  TickWatcher watcher([&](const Tick& tick) {
    last_tick = tick.time;
    if (tick.time == 2) stop.request_stop();
  });
  EXPECT_THROW(run_scenario(journey({"........"}, {0, 0}, {7, 0}), Registry::built_in(), {&watcher},
                            stop.get_token()),
               Interrupted);
  EXPECT_EQ(last_tick, 2);
}

TEST(Trace, HasSixDecimalsAtMost) {
  EXPECT_EQ(trace_line({.position = {1.378386, -1.378386}, .plan_cost = 1.378386}, false),
            R"({"t":0,"pose":[1.378386,-1.378386],"status":"found","plan_cost":1.378386})"
            "\n");
}

TEST(Trace, RoundsAwayWhatMachinesDisagreeOn) {
  const Tick tick{.time = 0.1 + 0.2,
                  .agent = 2,
                  .position = {-1e-12, 2.5000000001},
                  .yaw = std::numbers::pi,
                  .plan_cost = 1e7};
  EXPECT_EQ(trace_line(tick, true),
            R"({"t":0.3,"agent":2,"pose":[0,2.5,3.141593],"status":"found",)"
            "\"plan_cost\":10000000}\n");
}

}  // namespace
}  // namespace veer::testing
