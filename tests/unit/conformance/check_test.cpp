#include <string>

#include <gtest/gtest.h>

#include <veer/conformance/check.hpp>
#include <veer/core/error.hpp>

#include "round.hpp"
#include "shrink.hpp"
#include "tests/unit/conformance/flawed_planner.hpp"

namespace veer::testing {
namespace {

conformance::Fault first_fault(const Registry& registry) {
  conformance::Candidate candidate = conformance::candidate_for(registry.find("flawed"), {});
  for (std::uint64_t round = 0; round < 200; ++round) {
    auto result = conformance::play_round({&candidate, 1}, 1, round);
    if (result.fault) return *result.fault;
  }
  return {};
}

TEST(Check, PassesAFlawlessPlanner) {
  const auto report =
      conformance::check(FlawedPlanner::registry(Flaw::kNone), "flawed", {.edits = 3000});
  EXPECT_TRUE(report.passed()) << report.fault();
  EXPECT_GE(report.edits(), 3000);
  EXPECT_GE(report.answers(), 1000);
  EXPECT_EQ(report.success_rate(), 1);
}

TEST(Check, NamesThePlannerTheClaimAndTheStepsAndRepeats) {
  const Registry registry = FlawedPlanner::registry(Flaw::kMisstatesTheCost);
  const std::string fault = conformance::check(registry, "flawed").fault();
  EXPECT_TRUE(fault.starts_with("flawed: the route (")) << fault;
  EXPECT_NE(fault.find("\nplan ("), std::string::npos) << fault;
  EXPECT_EQ(conformance::check(registry, "flawed").fault(), fault);
}

TEST(Check, CatchesStarvationAndAnEmptyClaimToRepairOnlyIfAsked) {
  for (const auto& [flaw, words] : {std::pair{Flaw::kNone, "sealed closet"},
                                    std::pair{Flaw::kOnlyClaimsToRepair, "to be incremental"}}) {
    const Registry registry = FlawedPlanner::registry(flaw);
    EXPECT_TRUE(conformance::check(registry, "flawed", {.edits = 0}).passed());
    const std::string fault =
        conformance::check(registry, "flawed", {.edits = 0, .progress = true}).fault();
    EXPECT_NE(fault.find(words), std::string::npos) << fault;
  }
}

TEST(Check, ThrowsForAnUnknownPlanner) {
  EXPECT_THROW((void)conformance::check(FlawedPlanner::registry(Flaw::kNone), "other"), Error);
}

TEST(Check, CatchesAPlannerThatDropsACostModelInsteadOfRefusingIt) {
  Registry registry;
  registry.add("careless", "", [](const Grid& grid, PlannerOptions options) {
    options.costs.turn_penalty = 0;
    return std::make_unique<FlawedPlanner>(grid, options, Flaw::kNone);
  });
  EXPECT_EQ(conformance::check(registry, "careless").fault(),
            "careless: it accepts a turn penalty, which its traits do not claim");
}

TEST(Shrink, LeavesAFewStepsOnASmallMap) {
  const Registry registry = FlawedPlanner::registry(Flaw::kIgnoresFalls);
  const conformance::Fault fault = conformance::shrink(first_fault(registry));
  EXPECT_LE(fault.trial.steps.size(), 4U);
  EXPECT_LE(fault.trial.layout.cells.size(), 64U);
  EXPECT_TRUE(conformance::replay(*fault.entry, fault.trial).has_value());
}

struct Symptom {
  const char* name;
  Flaw flaw;
  const char* words;

  friend std::ostream& operator<<(std::ostream& out, const Symptom& symptom) {
    return out << symptom.name;
  }
};

class Catches : public ::testing::TestWithParam<Symptom> {};

TEST_P(Catches, APlannerThat) {
  const std::string what = first_fault(FlawedPlanner::registry(GetParam().flaw)).what;
  EXPECT_FALSE(what.empty());
  EXPECT_NE(what.find(GetParam().words), std::string::npos) << what;
}

INSTANTIATE_TEST_SUITE_P(
    Check, Catches,
    ::testing::Values(Symptom{"IgnoresRises", Flaw::kIgnoresRises, ""},
                      Symptom{"IgnoresFalls", Flaw::kIgnoresFalls, ""},
                      Symptom{"IgnoresOverflow", Flaw::kIgnoresOverflow, ""},
                      Symptom{"IgnoresEditsWhilePending", Flaw::kIgnoresEditsWhilePending, ""},
                      Symptom{"KeepsTheOldGoal", Flaw::kKeepsTheOldGoal, "does not end at a goal"},
                      Symptom{"SpoilsItsCacheLate", Flaw::kSpoilsItsCacheLate, ""},
                      Symptom{"ClipsCorners", Flaw::kClipsCorners, "is not legal"},
                      Symptom{"LeapsAtColumn64", Flaw::kLeapsAtColumn64, "is not legal"},
                      Symptom{"IgnoresTerrain", Flaw::kIgnoresTerrain, ""},
                      Symptom{"IgnoresAltitude", Flaw::kIgnoresAltitude, "the cheapest costs"},
                      Symptom{"IgnoresTurns", Flaw::kIgnoresTurns, "the cheapest costs"},
                      Symptom{"IgnoresOtherGoals", Flaw::kIgnoresOtherGoals, ""},
                      Symptom{"IgnoresTheBudget", Flaw::kIgnoresTheBudget, "on a budget of"},
                      Symptom{"RestartsEachSlice", Flaw::kRestartsEachSlice, "still pending"},
                      Symptom{"MisstatesTheCost", Flaw::kMisstatesTheCost, "but it said"},
                      Symptom{"StopsShort", Flaw::kStopsShort, "does not end at a goal"},
                      Symptom{"GivesUpThoughComplete", Flaw::kGivesUpThoughComplete, "gave_up"},
                      Symptom{"CallsFullWalledOff", Flaw::kCallsFullWalledOff, "answered no_path"},
                      Symptom{"Throws", Flaw::kThrows, "threw: no route"}),
    ::testing::PrintToStringParamName());

}  // namespace
}  // namespace veer::testing
