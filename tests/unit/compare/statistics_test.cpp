#include <gtest/gtest.h>

#include "compare/statistics/summary.hpp"
#include "core/random.hpp"

namespace veer {
namespace {

// One planner's runs of `scenarios` × `seeds`, each made by `run_of(seed)`.
template <class RunOf>
PlannerSummary summary_of_runs(std::size_t scenarios, std::size_t seeds, RunOf run_of) {
  Results results;
  results.manifest.scenarios.resize(scenarios);
  results.manifest.seeds.resize(seeds);
  results.manifest.planners.resize(1);
  for (const std::size_t index : results.manifest.runs()) {
    results.runs.push_back(run_of(index % seeds));
    results.runs.back().index = index;
  }
  return summarise(results).planners.front();
}

RunRecord run_with_ratio(double ratio) {
  return {.outcome = "reached", .measured = true, .grades = {.cost_ratio = ratio}};
}

TEST(LatenciesTest, PercentilesAreWithinABucketAndTheMaximumIsExact) {
  Latencies odd;
  Latencies all;
  for (int micros = 1; micros <= 1000; ++micros) (micros % 2 == 1 ? odd : all).add(micros * 1e-6);
  all.add(odd);
  EXPECT_EQ(all.count(), 1000);
  EXPECT_NEAR(all.percentile(0.5), 500e-6, 0.045 * 500e-6);
  EXPECT_NEAR(all.percentile(0.99), 990e-6, 0.045 * 990e-6);
  EXPECT_DOUBLE_EQ(all.percentile(1), 1000e-6);
  EXPECT_TRUE(std::isnan(Latencies().percentile(0.5)));
}

TEST(EstimateTest, AShareHasWilsonsInterval) {
  EXPECT_NEAR(estimate_share(0.8, 10).low, 0.4902, 1e-4);
  EXPECT_NEAR(estimate_share(0.8, 10).high, 0.9433, 1e-4);
  EXPECT_NEAR(estimate_share(1, 10).low, 0.7225, 1e-4);
  EXPECT_EQ(estimate_share(1, 10).high, 1);
}

TEST(SummaryTest, AMeanHasStudentsIntervalOverSeedsHoweverManyScenariosRepeatThem) {
  for (const std::size_t scenarios : {1, 9}) {
    const Estimate ratio = summary_of_runs(scenarios, 5, [](std::size_t seed) {
                             return run_with_ratio(11 + static_cast<double>(seed));
                           }).means[Measure::kCostRatio];
    EXPECT_DOUBLE_EQ(ratio.value, 13);
    EXPECT_NEAR(ratio.high - ratio.value, 2.776 * std::sqrt(2.5 / 5), 0.15);
  }
}

TEST(SummaryTest, IntervalsHoldTheTrueMeanNineteenTimesInTwenty) {
  Random random(7);
  int held = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Estimate ratio = summary_of_runs(1, 4, [&](std::size_t) {
                             return run_with_ratio(50 + random.normal());
                           }).means[Measure::kCostRatio];
    held += ratio.low <= 50 && 50 <= ratio.high ? 1 : 0;
  }
  EXPECT_NEAR(held, 380, 13);
}

TEST(SummaryTest, OneSeedGivesNoInterval) {
  const PlannerSummary summary =
      summary_of_runs(3, 1, [](std::size_t) { return run_with_ratio(2); });
  EXPECT_EQ(summary.means[Measure::kCostRatio].value, 2);
  EXPECT_TRUE(std::isnan(summary.means[Measure::kCostRatio].low));
  EXPECT_TRUE(std::isnan(summary.means[Measure::kArrival].low));
}

TEST(SummaryTest, ARunWithNoFiguresCountsAsAFailureAndNotAsZero) {
  const PlannerSummary summary = summary_of_runs(1, 4, [](std::size_t seed) {
    RunRecord run = run_with_ratio(2);
    run.result.expansions = 100;
    return seed == 0 ? RunRecord{.outcome = "error"} : run;
  });
  EXPECT_EQ(summary.means[Measure::kArrival].value, 0.75);
  EXPECT_EQ(summary.outcomes.at("error"), 1U);
  EXPECT_EQ(summary.means[Measure::kExpansions].value, 100);
}

TEST(SummaryTest, SaysWhenSomethingElseHadTheProcessor) {
  Results results{.manifest = {.scenarios = {{}}, .planners = {{}}, .seeds = {1}},
                  .runs = {{.wall_seconds = 1, .processor_seconds = 0.98}}};
  EXPECT_TRUE(summarise(results).notes.empty());
  results.runs[0].processor_seconds = 0.5;
  EXPECT_NE(summarise(results).notes.at(0).find("only 50%"), std::string::npos);
}

}  // namespace
}  // namespace veer
