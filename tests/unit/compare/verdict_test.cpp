#include <functional>

#include <gmock/gmock.h>

#include "compare/statistics/paired_test.hpp"
#include "compare/statistics/summary.hpp"
#include "core/random.hpp"

namespace veer {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::StartsWith;

// Planners "a" and "b". Each run arrives by an optimal route in a second, until `change` has it.
Results two_rivals(std::size_t seeds, const std::function<void(RunPlace, RunRecord&)>& change,
                   std::size_t scenarios = 1) {
  Results results{.manifest = {.planners = {{"a"}, {"b"}}}};
  results.manifest.scenarios.resize(scenarios);
  results.manifest.seeds.resize(seeds);
  for (const std::size_t index : results.manifest.runs()) {
    results.runs.push_back({.index = index,
                            .outcome = "reached",
                            .measured = true,
                            .driven = true,
                            .result = {.plan_seconds = 1},
                            .grades = {.cost_ratio = 1}});
    change(results.manifest.place_of(index), results.runs.back());
  }
  return results;
}

Verdict verdict_on(const Results& results) {
  const std::vector<MeasuredRun> measured = measure_runs(results);
  std::vector<const MeasuredRun*> runs;
  runs.reserve(measured.size());
  for (const MeasuredRun& run : measured) runs.push_back(&run);
  return judge(results.manifest, runs);
}

TEST(SignTest, GivesTheBinomialTails) {
  EXPECT_DOUBLE_EQ(sign_test(0, 0), 1);
  EXPECT_NEAR(sign_test(6, 0), 2.0 / 64, 1e-12);
  EXPECT_NEAR(sign_test(1, 9), 22.0 / 1024, 1e-12);
  EXPECT_NEAR(sign_test(2600, 2400), 0.00488, 1e-4);
}

TEST(VerdictTest, SixteenArrivalsAgainstFifteenOfFortyIsATieWhicheverIsQuicker) {
  for (const std::size_t quicker : {0, 1}) {
    const Verdict verdict = verdict_on(two_rivals(40, [&](RunPlace place, RunRecord& run) {
      if (place.seed >= 16 - place.planner) run.outcome = "stuck";
      if (place.planner == quicker) run.result.plan_seconds = 0.1;
    }));
    EXPECT_THAT(verdict.leaders, SizeIs(2));
    EXPECT_THAT(verdict.headline, StartsWith("A tie: a arrived in 16 and b in 15, of 40 runs."));
    EXPECT_THAT(verdict.headline, HasSubstr(quicker == 0 ? "a does better on planning time"
                                                         : "b does better on planning time"));
    EXPECT_THAT(verdict.details, Contains(HasSubstr("better on 40 and worse on 0 of 40 seeds")));
  }
}

TEST(VerdictTest, TheWinnerComesWithItsDrawbacks) {
  const Verdict verdict = verdict_on(two_rivals(20, [](RunPlace place, RunRecord& run) {
    if (place.seed < (place.planner == 0 ? 12 : 2)) run.outcome = "stuck";
    if (place.planner == 0) run.result.plan_seconds = 0.25;
  }));
  EXPECT_THAT(verdict.leaders, ElementsAre(1));
  EXPECT_THAT(verdict.headline,
              AllOf(StartsWith("b wins on arrivals."), HasSubstr("failed in 2 of 20"),
                    HasSubstr("a does better on planning time (250 ms against 1 s)")));
}

TEST(VerdictTest, OnlyOneThatNeverFailedWinsOnSpeedWhileArrivalsDiffer) {
  for (const std::size_t quicker : {0, 1}) {
    const Verdict verdict = verdict_on(two_rivals(40, [&](RunPlace place, RunRecord& run) {
      if (place.seed == 0 && place.planner == 1) run.outcome = "stuck";
      if (place.planner == quicker) run.result.plan_seconds = 0.1;
    }));
    EXPECT_EQ(verdict.leaders,
              quicker == 0 ? std::vector<std::size_t>{0} : (std::vector<std::size_t>{0, 1}));
  }
}

TEST(VerdictTest, ScenariosDoNotStandInForSeeds) {
  const auto a_is_quicker = [](RunPlace place, RunRecord& run) {
    run.result.plan_seconds += place.planner == 1 ? 1 : 0;
  };
  EXPECT_THAT(verdict_on(two_rivals(5, a_is_quicker, 50)).headline,
              AllOf(StartsWith("A tie"), HasSubstr("at least 6 seeds")));
  EXPECT_THAT(verdict_on(two_rivals(6, a_is_quicker)).headline,
              StartsWith("a wins on planning time"));
}

TEST(VerdictTest, OneSlowRunOrASlightlySlowerClockDecidesNothing) {
  const auto one_slow = [](RunPlace place, RunRecord& run) {
    run.result.plan_seconds += place.seed == 0 && place.planner == 1 ? 999 : 0;
  };
  const auto slight = [](RunPlace place, RunRecord& run) {
    run.result.plan_seconds += place.planner == 1 ? 0.05 : 0;
  };
  EXPECT_THAT(verdict_on(two_rivals(30, one_slow)).leaders, SizeIs(2));
  EXPECT_THAT(verdict_on(two_rivals(30, slight)).leaders, SizeIs(2));
}

TEST(VerdictTest, EqualRivalsAreSeldomToldApart) {
  Random random(5);
  int winners = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Results results = two_rivals(30, [&](RunPlace, RunRecord& run) {
      if (random.chance(0.4)) run.outcome = "stuck";
      run.result.plan_seconds = random.uniform(1, 2);
    });
    winners += verdict_on(results).leaders.size() == 1 ? 1 : 0;
  }
  EXPECT_LE(winners, 15);
}

TEST(VerdictTest, RobotsAreRankedByTheirDrivingAndNotByTheirPlanning) {
  const Verdict verdict = verdict_on(two_rivals(10, [](RunPlace place, RunRecord& run) {
    const bool is_wary = place.planner == 0;
    run.result = {.time = is_wary ? 20.0 : 15.0,
                  .plan_seconds = is_wary ? 1.0 : 2.0,
                  .driving = DrivingMeasures{.clearance = is_wary ? 0.5 : 0.25}};
  }));
  EXPECT_THAT(verdict.headline,
              AllOf(StartsWith("b wins on travel time."),
                    HasSubstr("a does better on clearance (0.5 m against 0.25 m)")));
}

TEST(VerdictTest, WrongAnswersCannotWinAndGroupsRankNothing) {
  Results results = two_rivals(10, [](RunPlace place, RunRecord& run) {
    if (place.planner == 0)
      run = {.index = run.index,
             .outcome = "reached",
             .measured = true,
             .grades = {.wrong_answers = 1}};
  });
  EXPECT_THAT(verdict_on(results).leaders, ElementsAre(1));
  results.manifest.scenarios[0].ignores_planner = true;
  EXPECT_THAT(verdict_on(results).leaders, IsEmpty());
}

}  // namespace
}  // namespace veer
