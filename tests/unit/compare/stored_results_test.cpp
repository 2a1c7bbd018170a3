#include <sys/resource.h>

#include "tests/unit/compare/comparing.hpp"

namespace veer {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class StoredResultsTest : public testing::ComparingTest {
 protected:
  std::vector<std::string> clean_rows() {
    std::filesystem::remove_all(folder / "clean");
    compare("clean");
    return untimed_rows("clean");
  }
  void make_shards() {
    for (const std::string shard : {"0", "1", "2"}) compare(shard, {"--shard", shard + "/3"});
  }
};

TEST_F(StoredResultsTest, AFinishedComparisonRunsNothingAgain) {
  compare("out");
  const std::string timed = folder.read("out/runs.csv");
  EXPECT_THAT(compare("out").err, HasSubstr("12 of 12 runs are stored"));
  EXPECT_EQ(folder.read("out/runs.csv"), timed);
}

TEST_F(StoredResultsTest, ResumesFromAFileCutOrDamagedAnywhere) {
  const std::vector<std::string> expected = clean_rows();
  const std::string whole = folder.read("clean/results.jsonl");
  const std::size_t header = whole.find('\n');
  std::string holed = whole;
  holed.replace(whole.size() / 2, 100, 100, '\0');
  for (const std::string& stored : {whole.substr(0, header), whole.substr(0, whole.size() / 2),
                                    whole.substr(0, whole.size() - 1), holed}) {
    folder.write("out/results.jsonl", stored);
    ASSERT_EQ(compare("out").code, 0);
    EXPECT_EQ(untimed_rows("out"), expected);
    EXPECT_THAT(compare("out").err, HasSubstr("12 of 12 runs are stored"));
  }
}

TEST_F(StoredResultsTest, ResumesAfterTheDiskFills) {
  const std::vector<std::string> expected = clean_rows();
  rlimit unlimited{};
  getrlimit(RLIMIT_FSIZE, &unlimited);
  const rlimit small{folder.read("clean/results.jsonl").size() * 9 / 10, unlimited.rlim_max};
  setrlimit(RLIMIT_FSIZE, &small);
  const testing::CliResult full = compare("out");
  setrlimit(RLIMIT_FSIZE, &unlimited);
  EXPECT_EQ(full.code, 2);
  EXPECT_THAT(full.err, AllOf(HasSubstr("the same command resumes"), HasSubstr("cannot write")));
  EXPECT_THAT(compare("out").err, HasSubstr("Resuming"));
  EXPECT_EQ(untimed_rows("out"), expected);
}

TEST_F(StoredResultsTest, RunsAgainWhatAChangedMapDecidesAndKeepsTheOldResultsApart) {
  compare("out");
  const std::vector<std::string> before = untimed_rows("out");
  write_door_map(".....@....");
  EXPECT_THAT(compare("out").err, AllOf(HasSubstr("has changed"), HasSubstr("6 of 12 runs")));
  EXPECT_EQ(untimed_rows("out"), clean_rows());
  EXPECT_NE(untimed_rows("out"), before);
  EXPECT_EQ(untimed_rows("out/earlier/1"), before);
}

TEST_F(StoredResultsTest, KeepsTheRunsThatAnEditedSuiteStillHas) {
  compare("out");
  write_suite(
      "scenarios: [door.yaml, rooms.yaml]\nseeds: [1, 2, 3, 4]\n"
      "planners: [{name: greedy, heuristic: manhattan, label: greedy}, astar]\n");
  EXPECT_THAT(compare("out").err, HasSubstr("6 of 16 runs"));
  EXPECT_EQ(untimed_rows("out"), clean_rows());
}

TEST_F(StoredResultsTest, StopsIfAMapChangesWhileItRuns) {
  registry.add("meddler", "", [&](const Grid& grid, const PlannerOptions& options) {
    if (grid.width() == 10) std::filesystem::last_write_time(folder / "door.map", {});
    return make_planner("astar", grid, options);
  });
  write_suite("scenarios: [door.yaml]\nplanners: [meddler]\n");
  EXPECT_THAT(compare("out").err,
              AllOf(HasSubstr("0 of 1 runs"), HasSubstr("door.map: it changed during")));
}

TEST_F(StoredResultsTest, LeavesAloneWhatItCannotRead) {
  const std::string later = R"({"format":"veer-results","version":2})";
  folder.write("out/results.jsonl", later);
  EXPECT_THAT(compare("out").err, HasSubstr("have version 2, and this Veer reads up to 1"));
  EXPECT_EQ(folder.read("out/results.jsonl"), later);
  folder.write("out/results.jsonl", "my notes\n");
  EXPECT_THAT(compare("out").err, HasSubstr("not the start of a file of results"));
}

TEST_F(StoredResultsTest, OpensResultsOfVersionOne) {
  const std::string stored = "tests/unit/compare/version_1";
  ASSERT_EQ(testing::run_veer({"merge", stored, "--out", folder / "out"}).code, 0);
  std::filesystem::copy(stored, folder / "then");
  EXPECT_EQ(folder.read("out/runs.csv"), folder.read("then/runs.csv"));
}

TEST_F(StoredResultsTest, AShardDoesNotOverwriteAnother) {
  compare("out", {"--shard", "0/2"});
  EXPECT_THAT(compare("out", {"--shard", "1/2"}).err, HasSubstr("it holds shard 0/2"));
}

TEST_F(StoredResultsTest, MergeNamesMissingRepeatedAndUnfinishedShards) {
  make_shards();
  const std::string whole = folder.read("2/results.jsonl");
  folder.write("2/results.jsonl", whole.substr(0, whole.size() - 9));
  const testing::CliResult result = merge({"0", "0", "2", "nowhere"});
  EXPECT_EQ(result.code, 2);
  EXPECT_THAT(
      result.err,
      AllOf(HasSubstr("shard 0/3 is repeated"), HasSubstr("shard 1/3 is missing"),
            HasSubstr("unfinished, with 3 of 4 runs"), HasSubstr("nowhere has no results.jsonl")));
  EXPECT_FALSE(std::filesystem::exists(folder / "merged"));
}

TEST_F(StoredResultsTest, MergeNamesTheOddOneOutAsForeign) {
  make_shards();
  compare("half", {"--shard", "0/2"});
  write_door_map("@.........");
  compare("changed", {"--shard", "0/3"});
  EXPECT_THAT(merge({"changed", "half", "1", "2"}).err,
              AllOf(HasSubstr("changed is foreign: its suite, settings or maps differ"),
                    HasSubstr("half is foreign: it is shard 0/2"), Not(HasSubstr("1 is foreign"))));
}

TEST_F(StoredResultsTest, MergeTakesShardsWithNoRuns) {
  write_suite("scenarios: [door.yaml]\nplanners: [astar]\n");
  make_shards();
  ASSERT_EQ(merge({"0", "1", "2"}).code, 0);
  EXPECT_EQ(untimed_rows("merged"), clean_rows());
}

}  // namespace
}  // namespace veer
