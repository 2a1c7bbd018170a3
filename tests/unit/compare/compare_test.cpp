#include <cmath>
#include <csignal>
#include <functional>

#include <unistd.h>

#include "report/runs_csv.hpp"
#include "tests/unit/compare/comparing.hpp"

namespace veer {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

// Claims to be exact, and answers as it is told to.
class PretendPlanner : public Planner {
 public:
  using Answer = std::function<Outcome(Search&, const StepCosts&)>;

  PretendPlanner(const Grid& grid, const PlannerOptions& options, Answer answer)
      : Planner(grid, options, {.exact = true}), answer_(std::move(answer)) {}

 private:
  Outcome answer(Search& search) override { return answer_(search, steps()); }

  Answer answer_;
};

class CompareTest : public testing::ComparingTest {
 protected:
  void add_planner(const std::string& name, const PretendPlanner::Answer& answer) {
    registry.add(name, "", [answer](const Grid& grid, const PlannerOptions& options) {
      return std::make_unique<PretendPlanner>(grid, options, answer);
    });
  }
};

// Legal on the door map whatever its door does, but long.
Outcome along_the_last_row(Search& search, const StepCosts& steps) {
  const Cell start = search.request().start;
  const Cell goal = search.request().goal;
  search.path().extend_to(start);
  if (start.x != goal.x) {
    search.path().extend_to({start.x, 2});
    search.path().extend_to({goal.x, 2});
  }
  search.path().extend_to(goal);
  return Outcome::found(steps.along(search.path()));
}

TEST_F(CompareTest, WritesARowForEachRunWithTheFiguresOfVeerRun) {
  const testing::CliResult result = compare("out");
  ASSERT_EQ(result.code, 0) << result.err;
  EXPECT_THAT(result.out, AllOf(HasSubstr("6/6"), HasSubstr("report.html")));
  EXPECT_THAT(folder.read("out/runs.csv"),
              StartsWith("scenario,planner,seed,outcome,steps,time,distance,cost,replans,"
                         "expansions,plan_seconds,plan_seconds_max,"));
  const std::vector<std::string> rows = untimed_rows("out");
  ASSERT_EQ(rows.size(), 12U);
  EXPECT_THAT(rows[6], StartsWith("door.yaml,astar,1,reached,9,9,10.656854,"));

  const Json alone = testing::run_veer({"run", folder / "rooms.yaml", "--planner", "greedy",
                                        "--seed", "2", "--json"})
                         .json();
  const std::vector<std::string> fields = testing::split_at(',', rows[4]);
  EXPECT_THAT(rows[4], StartsWith("rooms.yaml,greedy,2,reached,"));
  EXPECT_EQ(std::stoi(fields[4]), alone.at("steps").get<int>());
  EXPECT_EQ(std::stoi(fields[9]), alone.at("expansions").get<int>());
}

TEST_F(CompareTest, GivesTheSameRowsWithAnyJobsOrShardsInEitherMode) {
  const std::string suite = folder.read("suite.yaml");
  for (const std::string mode : {"closed_loop", "lockstep"}) {
    write_suite(std::string(suite).append("mode: ").append(mode));
    compare(mode + "1", {"--jobs", "1"});
    compare(mode + "5", {"--jobs", "5"});
    for (const std::string shard : {"0", "1", "2"}) {
      compare(std::string(mode).append("/").append(shard), {"--shard", shard + "/3"});
    }
    ASSERT_EQ(merge({mode + "/2", mode + "/0", mode + "/1"}).code, 0);
    ASSERT_EQ(untimed_rows(mode + "1").size(), 12U);
    EXPECT_EQ(untimed_rows(mode + "5"), untimed_rows(mode + "1"));
    EXPECT_EQ(untimed_rows("merged"), untimed_rows(mode + "1"));
  }
}

TEST_F(CompareTest, InLockstepEveryPlannerAnswersTheReferencesQueries) {
  add_planner("detour", along_the_last_row);
  write_suite("scenarios: [door.yaml]\nplanners: [dijkstra, detour]\nmode: lockstep\n");
  const Json summary = compare("out", {"--json"}).json();
  EXPECT_EQ(summary.at("reference").get<std::string>(), "astar");
  for (const Json& planner : summary.at("planners")) {
    EXPECT_EQ(planner.at("calls").at("count").get<int>(), 10);
    EXPECT_EQ(planner.at("blocked_calls").at("count").get<int>(), 1) << "the door shuts once";
  }
  EXPECT_EQ(summary_of("out", 0).at("cost_ratio").at("value").get<double>(), 1);
  EXPECT_GT(summary_of("out", 1).at("cost_ratio").at("value").get<double>(), 1.1);
}

TEST_F(CompareTest, FlagsAFalseClaimToBeExactButNotAnHonestApproximation) {
  add_planner("detour", along_the_last_row);
  write_suite("scenarios: [door.yaml]\nplanners: [detour]\n");
  EXPECT_THAT(compare("out").err, HasSubstr("detour claims to be exact, but gave"));
  EXPECT_THAT(untimed_rows("out"), ElementsAre(HasSubstr("claims to be exact")));

  write_suite("scenarios: [rooms.yaml]\nplanners: [greedy]\nseeds: [1, 2, 3]\n");
  compare("honest");
  EXPECT_GT(summary_of("honest", 0).at("cost_ratio").at("value").get<double>(), 1);
  EXPECT_EQ(summary_of("honest", 0).at("wrong_answers").get<int>(), 0);
}

TEST_F(CompareTest, FlagsFalseProofsIllegalRoutesAndMisstatedCosts) {
  add_planner("denies", [](Search&, const StepCosts&) { return Outcome::walled_off(); });
  add_planner("tunnels", [](Search& search, const StepCosts&) {
    search.path().extend_to(search.request().start);
    search.path().extend_to(search.request().goal);
    return Outcome::found(kStraightStep * 9);
  });
  add_planner("boasts", [](Search& search, const StepCosts& steps) {
    return Outcome::found(along_the_last_row(search, steps).cost - Cost(1000));
  });
  folder.write("one.scen", "version 1\n0 wall.map 10 3 0 0 9 0 10.656854\n");
  folder.write("wall.map",
               "type octile\nheight 3\nwidth 10\nmap\n.....@....\n.....@....\n..........\n");
  write_suite("scenarios: [one.scen]\nplanners: [astar, denies, tunnels, boasts]\n");
  ASSERT_EQ(compare("out").code, 0);
  EXPECT_THAT(untimed_rows("out")[0], StartsWith("one.scen,astar,1,reached,1,0,10.656854,"));
  for (const std::size_t planner : {1, 2, 3}) {
    EXPECT_EQ(summary_of("out", planner).at("wrong_answers").get<int>(), 1) << planner;
    EXPECT_EQ(summary_of("out", planner).at("success").at("value").get<double>(), 0) << planner;
  }
}

TEST_F(CompareTest, AnswersAScriptOfPatches) {
  folder.write("wall.patch", "type patch\npatches 1\npatch 0\nheight 2\nwidth 1\nmap\n@\n@\n");
  folder.write("changes.scen",
               "version 2\nheight 3\nwidth 5\ncost 1 octile\npatch wall.patch\ncommands\n"
               "Q 0 0 0 4 0 4\nP 0 0 2 0\nQ 0 0 0 4 0 6.828\nP 0 0 2 1\nQ 0 0 0 4 0 -1\n");
  write_suite("scenarios: [changes.scen]\nplanners: [dijkstra]\n");
  const testing::CliResult result = compare("out");
  EXPECT_THAT(untimed_rows("out"),
              ElementsAre(StartsWith("changes.scen,dijkstra,1,reached,3,2,10.828427,")))
      << result.err;
}

TEST_F(CompareTest, ARunThatThrowsDiesOrHangsBecomesARowAndTheRestGoOn) {
  add_planner("throws", [](Search&, const StepCosts&) -> Outcome { throw std::logic_error("oh"); });
  add_planner("dies", [](Search&, const StepCosts&) -> Outcome { _exit(7); });
  write_suite("scenarios: [door.yaml]\nplanners: [throws, dies, astar]\n");
  const testing::CliResult result = compare("out", {"--jobs", "1"});
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.err, HasSubstr("2 of 3 runs gave no figures"));
  EXPECT_THAT(untimed_rows("out"),
              ElementsAre("door.yaml,throws,1,error,,,,,,,,,,,oh",
                          "door.yaml,dies,1,error,,,,,,,,,,,crashed: exit code 7",
                          StartsWith("door.yaml,astar,1,reached,")));

  add_planner("hangs", [](Search&, const StepCosts&) -> Outcome {
    for (;;) pause();
  });
  write_suite("scenarios: [door.yaml]\nplanners: [hangs]\nrun_seconds: 0.05\n");
  compare("slow");
  EXPECT_THAT(untimed_rows("slow"),
              ElementsAre("door.yaml,hangs,1,timeout,,,,,,,,,,,passed run_seconds: 0.05"));
}

TEST_F(CompareTest, CountsFailuresAndGivesSweptKeysAColumn) {
  write_suite("scenarios: [door.yaml]\nplanners: [astar]\nsweep: {limits.time: [3, 50]}\n");
  EXPECT_THAT(compare("out").out, AllOf(HasSubstr("1/2"), HasSubstr("1 timeout")));
  EXPECT_THAT(folder.read("out/runs.csv"), HasSubstr(",reason,limits.time\n"));
  EXPECT_THAT(
      untimed_rows("out"),
      ElementsAre(AllOf(StartsWith("door.yaml [limits.time=3],astar,1,timeout,3,"), EndsWith(",3")),
                  EndsWith(",50")));
}

TEST_F(CompareTest, ARobotDrivesItselfEvenInLockstepAndTheReportSaysSo) {
  folder.write("robot.yaml",
               "world: {bounds: [0, 0, 3, 2], resolution: 0.1}\n"
               "agent: {model: differential, start: [0.7, 1, 0], goal: [2.2, 1]}\n");
  write_suite("scenarios: [robot.yaml]\nplanners: [astar]\nmode: lockstep\n");
  EXPECT_THAT(compare("out").err, HasSubstr("robot.yaml ran in closed loop"));
  EXPECT_THAT(untimed_rows("out"), ElementsAre(StartsWith("robot.yaml,astar,1,reached,")));
  EXPECT_GT(summary_of("out", 0).at("calls").at("count").get<int>(), 0);
}

TEST_F(CompareTest, AGroupGivesARowWithNoOptimum) {
  folder.write("pair.yaml",
               "world: {rows: ['.....', '.....', '.....']}\n"
               "agents: [{start: [0, 1], goal: [4, 1]}, {start: [4, 1], goal: [0, 1]}]\n");
  write_suite("scenarios: [pair.yaml]\nplanners: [astar]\n");
  compare("out");
  EXPECT_THAT(untimed_rows("out"), ElementsAre(StartsWith("pair.yaml,astar,1,reached,")));
  EXPECT_TRUE(summary_of("out", 0).at("cost_ratio").is_null());
}

TEST_F(CompareTest, GroupsRankNothingAndGiveTheirArrivalTimes) {
  folder.write("pair.yaml",
               "world: {rows: ['.....', '.....']}\n"
               "agents: [{start: [0, 0], goal: [4, 0]}, {start: [0, 1], goal: [2, 1]}]\n");
  write_suite("scenarios: [pair.yaml]\nplanners: [astar, greedy]\nseeds: {from: 1, to: 8}\n");
  const testing::CliResult result = compare("out");
  EXPECT_THAT(result.out, HasSubstr("Nothing is ranked"));
  EXPECT_THAT(result.err, HasSubstr("ignore the named planner"));
  EXPECT_THAT(folder.read("out/runs.csv"),
              HasSubstr(",makespan,sum_of_arrivals,sum_of_arrivals_bound\n"));
  EXPECT_THAT(untimed_rows("out")[0], EndsWith(",4,6,6"));
  ASSERT_EQ(merge({"out"}).code, 0);
  EXPECT_EQ(folder.read("merged/summary.json"), folder.read("out/summary.json"));
}

TEST_F(CompareTest, ScoresAnAnyAngleRouteByItsLineAsPlanAndTheLibraryDo) {
  add_planner("crow", [](Search& search, const StepCosts& steps) {
    search.waypoints() = {search.request().start, search.request().goal};
    for (const Cell cell : search.waypoints()) search.path().extend_to(cell);
    return Outcome::found(steps.along(search.path()));
  });
  const double line = std::hypot(9, 2);
  const Grid floor(10, 3);
  Plan plan;
  registry.make("crow", floor)->plan({.start = {0, 0}, .goal = {9, 2}}, plan);
  EXPECT_DOUBLE_EQ(plan.line_cost(), line);
  const Json planned = testing::run_veer({"plan", folder / "door.map", "--from", "0,0", "--to",
                                          "9,2", "--planner", "crow", "--json"},
                                         registry)
                           .json();
  EXPECT_DOUBLE_EQ(planned.at("cost").get<double>(), line);

  folder.write("one.scen", "version 1\n0 door.map 10 3 0 0 9 2 9.828427\n");
  write_suite("scenarios: [one.scen]\nplanners: [crow]\n");
  compare("out");
  EXPECT_DOUBLE_EQ(summary_of("out", 0).at("cost").at("value").get<double>(), line);
  EXPECT_NEAR(summary_of("out", 0).at("cost_ratio").at("value").get<double>(), line / 9.828427,
              1e-6);
}

TEST_F(CompareTest, TheSummaryHasEachSweptValueAndPoolsTheScenariosAtIt) {
  write_suite(
      "scenarios: [rooms.yaml, door.yaml]\nplanners: [astar]\n"
      "sweep: {'limits.time, limits.patience': [[2, 7], 500], planner.queue: [heap]}\n");
  const Json summary = compare("out", {"--json"}).json();
  EXPECT_EQ(summary.at("scenarios")[2].at("swept").dump(),
            R"({"limits.time":2,"limits.patience":7})");
  EXPECT_EQ(summary.at("planners")[0].at("swept").dump(), R"({"planner.queue":"heap"})");
  const Json& steps = summary.at("sweeps")[0].at("steps");
  EXPECT_EQ(steps[1].at("value").get<int>(), 500);
  EXPECT_EQ(steps[0].at("planners")[0].at("outcomes").dump(), R"({"timeout":2})");
  EXPECT_EQ(steps[1].at("planners")[0].at("outcomes").dump(), R"({"reached":2})");
}

TEST_F(CompareTest, ControllersAreRivalsAndMustSuitEveryScenario) {
  folder.write("robot.yaml",
               "world: {bounds: [0, 0, 3, 2], resolution: 0.1}\n"
               "agent: {model: differential, start: [0.7, 1, 1], goal: [2.2, 1]}\n");
  const std::string rivals =
      "planners: [{navigator: {controller: pursuit}}, {label: slow, set: {agent.limits.speed: "
      "0.2}}]\n";
  write_suite(rivals + "scenarios: [robot.yaml]\n");
  EXPECT_THAT(compare("out").out, AllOf(HasSubstr("controller=pursuit"), HasSubstr("clearance")));
  const auto seconds = [&](std::size_t rival) {
    return summary_of("out", rival).at("time").at("value").get<double>();
  };
  const Json alone = testing::run_veer({"run", folder / "robot.yaml", "--seed", "1", "--set",
                                        "agent.navigator.controller=pursuit", "--json"})
                         .json();
  EXPECT_DOUBLE_EQ(seconds(0), alone.at("time").get<double>());
  EXPECT_GT(seconds(1), 1.2 / 0.2);

  write_suite(rivals + "scenarios: [robot.yaml, door.yaml]\n");
  EXPECT_THAT(compare("mixed").err, AllOf(HasSubstr("suite.yaml:"), HasSubstr("navigator")));
  write_suite("scenarios: [door.yaml]\nplanners: [{set: {costs.moves: four}}]\nmode: lockstep\n");
  EXPECT_THAT(compare("scripted").err, HasSubstr("it sets more than the planner"));
}

TEST_F(CompareTest, BadInputStopsItBeforeAnyRunAndLeavesEarlierOutputWhole) {
  compare("out");
  const std::string before = folder.read("out/runs.csv");
  const auto error_with = [&](const std::vector<std::string>& flags) {
    const testing::CliResult result = compare("out", flags);
    EXPECT_EQ(result.code, 2);
    return result.err;
  };
  EXPECT_THAT(error_with({"--shard", "3/3"}), HasSubstr("I from 0 to N - 1"));
  EXPECT_THAT(error_with({"--set", "agent.sensr=1"}), HasSubstr("did you mean 'sensor'"));
  write_suite("scenarios: [door.yaml]\nplanners: [astar, astr]\n");
  EXPECT_THAT(error_with({}), AllOf(HasSubstr("suite.yaml:2"), HasSubstr("did you mean 'astar'")));
  EXPECT_EQ(folder.read("out/runs.csv"), before);
}

TEST_F(CompareTest, LabelsStayText) {
  EXPECT_EQ(csv_text("=1+1"), "'=1+1");
  EXPECT_EQ(csv_text(" @x"), "' @x");
  EXPECT_EQ(csv_text("a,\"b\""), "\"a,\"\"b\"\"\"");
  EXPECT_EQ(csv_text("a;=1"), "\"a;=1\"");
  write_suite("scenarios: [door.yaml]\nplanners: [{name: astar, label: '</script><b>@STYLES@'}]\n");
  compare("out");
  EXPECT_THAT(folder.read("out/report.html"),
              AllOf(HasSubstr("\\u003c/script>\\u003cb>@STYLES@"), Not(HasSubstr("</script><b>"))));
}

}  // namespace
}  // namespace veer
