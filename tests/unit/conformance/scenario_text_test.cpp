#include "scenario_text.hpp"

#include <gtest/gtest.h>

#include "config/scenario/scenario.hpp"
#include "round.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/conformance/flawed_planner.hpp"

namespace veer::testing {
namespace {

Scenario loaded(const conformance::Fault& fault) {
  ScratchFolder folder;
  return load_scenario(folder.write("fault.yaml", conformance::scenario_text(fault)), {});
}

TEST(ScenarioText, HasATickForEachQuestion) {
  const Registry registry = Registry::built_in();
  conformance::Trial trial{{3, 1, 1, {kFree, 40, kLethal}}, 0, {.costs = {.moves = Moves::kFour}}};
  trial.steps = {conformance::Ask{{0, 0}, {1, 0}}, conformance::Fill{{{2, 0}, {2, 0}}, kFree},
                 conformance::Ask{{0, 0}, {2, 0}}};
  const Scenario scenario = loaded({&registry.find("astar"), "it went wrong", trial});
  EXPECT_EQ(scenario.planner.name, "astar");
  EXPECT_EQ(scenario.planner.options.costs.moves, Moves::kFour);
  EXPECT_EQ(scenario.map.grid.at({2, 0}), kLethal);
  EXPECT_EQ(scenario.agents()[0].goals.at(0), (Cell{2, 0}));
  ASSERT_EQ(scenario.events.size(), 2U);
  EXPECT_EQ(scenario.events[0].cost, 40);
  EXPECT_EQ(scenario.events[1].at, 1);
  EXPECT_EQ(scenario.events[1].cost, kFree);
}

TEST(ScenarioText, OpensWhateverTheTrialHeld) {
  const Registry registry = FlawedPlanner::registry(Flaw::kGivesUpThoughComplete);
  conformance::Candidate candidate = conformance::candidate_for(registry.find("flawed"), {});
  int faults = 0;
  for (std::uint64_t round = 0; round < 80; ++round) {
    const auto result = conformance::play_round({&candidate, 1}, 3, round);
    if (!result.fault) continue;
    ++faults;
    EXPECT_EQ(loaded(*result.fault).planner.options.costs.terrain.size(),
              result.fault->trial.options.costs.terrain.size());
  }
  EXPECT_GE(faults, 20);
}

}  // namespace
}  // namespace veer::testing
