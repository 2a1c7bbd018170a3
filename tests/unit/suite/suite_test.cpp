#include "config/suite/suite.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

template <class Entry>
std::vector<std::string> labels_of(const std::vector<Entry>& entries) {
  std::vector<std::string> labels;
  labels.reserve(entries.size());
  for (const Entry& entry : entries) labels.push_back(entry.label);
  return labels;
}

std::string settings_of(const SuiteEntry& entry) {
  std::string text;
  for (const Override& setting : entry.overrides) text += setting.key + "=" + setting.value + ";";
  return text;
}

class SuiteTest : public ::testing::Test {
 protected:
  SuiteTest() {
    for (const char* name : {"a.yaml", "q.scen", "floors/2.yaml", "floors/1.yaml", "floors/.x.yaml",
                             "floors/notes.txt"}) {
      folder.write(std::string("odd [name]/") + name, "");
    }
  }

  Suite read(const std::string& text, const SuiteChanges& changes = {}) {
    return load_suite(folder.write("odd [name]/suite.yaml", text), changes);
  }
  std::string error_in(const std::string& text) {
    return testing::error_of([&] { read(text); });
  }

  testing::ScratchFolder folder;
  const std::string plain = "scenarios: [a.yaml]\nplanners: [astar]\n";
};

TEST_F(SuiteTest, ReadsFilesPatternsPlannersAndSeeds) {
  const Suite suite = read(
      "version: 1\n"
      "scenarios: [a.yaml, 'floors/*.yaml']\n"
      "planners: [astar, {name: astar, heuristic_weight: 2, label: weighted},\n"
      "           {name: astar, queue: heap}]\n"
      "seeds: [3, 1]\n"
      "mode: lockstep\n"
      "reference: weighted\n");
  EXPECT_THAT(labels_of(suite.scenarios), ElementsAre("a.yaml", "floors/1.yaml", "floors/2.yaml"));
  EXPECT_THAT(labels_of(suite.planners), ElementsAre("astar", "weighted", "astar [queue=heap]"));
  EXPECT_THAT(suite.seeds, ElementsAre(3, 1));
  EXPECT_EQ(suite.mode, CompareMode::kLockstep);
  EXPECT_EQ(suite.reference.name, "astar");
  EXPECT_EQ(settings_of(suite.reference), "planner.heuristic_weight=2;");
}

TEST_F(SuiteTest, TakesLoneValuesAndARangeOfSeeds) {
  const Suite suite = read("scenarios: '*.yaml'\nplanners: astar\nseeds: {from: 4, to: 6}\n");
  EXPECT_THAT(labels_of(suite.scenarios), ElementsAre("a.yaml")) << "the suite is no scenario";
  EXPECT_THAT(suite.seeds, ElementsAre(4, 5, 6));
}

TEST_F(SuiteTest, SweepsPlannerKeysOverPlannersAndOthersOverScenarios) {
  const Suite suite = read(
      "scenarios: [a.yaml, q.scen]\n"
      "planners: [astar, {name: astar, heuristic_weight: 9, label: fixed}]\n"
      "set: {limits.time: 50}\n"
      "sweep: {agent.sensor.range: [3, 5], planner.heuristic_weight: [1, 2]}\n");
  EXPECT_THAT(labels_of(suite.scenarios), ElementsAre("a.yaml [agent.sensor.range=3]",
                                                      "a.yaml [agent.sensor.range=5]", "q.scen"));
  EXPECT_THAT(labels_of(suite.planners),
              ElementsAre("astar [heuristic_weight=1]", "astar [heuristic_weight=2]", "fixed"));
  EXPECT_EQ(settings_of(suite.scenarios[1]), "limits.time=50;agent.sensor.range=5;");
  EXPECT_EQ(settings_of(suite.scenarios[2]), "");
}

TEST_F(SuiteTest, KeysJoinedByCommasVaryTogether) {
  const Suite suite = read(plain + "sweep:\n  world.w, world.h: [8, [16, 12]]\n");
  ASSERT_EQ(suite.scenarios.size(), 2U);
  EXPECT_EQ(settings_of(suite.scenarios[0]), "world.w=8;world.h=8;");
  EXPECT_EQ(settings_of(suite.scenarios[1]), "world.w=16;world.h=12;");
  EXPECT_THAT(suite.swept_keys, ElementsAre("world.w", "world.h"));
}

TEST_F(SuiteTest, ANavigatorsSettingsAreRivalsUnlessTheCommandLinePinsThem) {
  const std::string text =
      "scenarios: [a.yaml]\nset: {agent.navigator.patience: 3}\n"
      "sweep: {agent.navigator.safety_margin: [0.1, 0.2]}\n";
  const Suite suite = read(text);
  EXPECT_THAT(labels_of(suite.planners), ElementsAre("safety_margin=0.1", "safety_margin=0.2"));
  EXPECT_EQ(settings_of(suite.planners[1]), "agent.navigator.safety_margin=0.2;");
  ASSERT_THAT(labels_of(suite.scenarios), ElementsAre("a.yaml"));
  EXPECT_EQ(settings_of(suite.scenarios[0]), "agent.navigator.patience=3;");
  EXPECT_THAT(labels_of(read(text, {{}, {{"agent.navigator.safety_margin", "0"}}}).planners),
              ElementsAre("default"));
}

TEST_F(SuiteTest, TheCommandLinePinsSweptKeysAndChoosesPlanners) {
  const Suite suite = read(plain + "sweep: {agent.sensor.range: [3, 5]}\n",
                           {{"greedy"}, {{"agent.sensor.range", "8"}}});
  EXPECT_THAT(labels_of(suite.planners), ElementsAre("greedy"));
  ASSERT_THAT(labels_of(suite.scenarios), ElementsAre("a.yaml"));
  EXPECT_EQ(settings_of(suite.scenarios[0]), "agent.sensor.range=8;");
}

TEST_F(SuiteTest, NamesTheLineAndTheCauseOfBadInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {plain + "seed: [1]", "did you mean 'seeds'"},
      {plain + "seeds: [1, 1]", "repeats an earlier seed"},
      {plain + "seeds: []", "suite.yaml:3: seeds is empty"},
      {plain + "mode: lockstop", "lockstep"},
      {plain + "sweep: {seed: [1]}", "list the seeds under 'seeds'"},
      {plain + "sweep: {costs.weight: []}", "needs at least one value"},
      {"scenarios: ['no/*.yaml']\nplanners: [astar]", "'no/*.yaml' matches no file"},
      {"scenarios: [b.yaml]\nplanners: [astar]", "suite.yaml:1"},
      {"scenarios: [a.yaml]\nplanners: [astar, astar]", "repeats 'astar'"},
      {"scenarios: [a.yaml]\nplanners: [{label: x}]", "needs a 'name'"},
      {plain + "sweep: {'a, b': [[1, 2, 3]]}", "or a list of 2: one for each key"},
      {plain + "sweep: {'a,': [1]}", "has an empty key"},
      {plain + "sweep: {'a, b': [1], b: [2]}", "sweeps 'b' a second time"},
      {plain + "sweep: {'a, planner.queue': [1]}", "sweep them apart"},
      {"scenarios: [a.yaml]\nplanners: [{set: {world.map: x}}]", "rivals meet the same worlds"},
      {"world: {rows: ['..']}", "this is a scenario"}};
  for (const auto& [text, cause] : cases) EXPECT_THAT(error_in(text), HasSubstr(cause)) << text;
}

TEST_F(SuiteTest, RefusesALaterVersionBeforeItsNewKeys) {
  EXPECT_THAT(error_in("novelty: 1\nversion: 2\n" + plain), HasSubstr("version"));
}

TEST_F(SuiteTest, RefusesTooManyRunsWithoutListingThem) {
  EXPECT_THAT(error_in(plain + "seeds: {from: 0, to: 9000000000}"), HasSubstr("limit of 1000000"));
  std::string sweep = "seeds: {from: 1, to: 5000}\nsweep:\n";
  for (char key = 'a'; key <= 'z'; ++key) sweep += std::string("  ") + key + ": [1, 2, 3, 4]\n";
  EXPECT_THAT(error_in(plain + sweep), HasSubstr("limit of 1000000"));
}

}  // namespace
}  // namespace veer
