#include "compare/pool/worker_pool.hpp"

#include <csignal>
#include <map>
#include <set>
#include <thread>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "run/interrupted.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer {
namespace {

using Kind = TaskReply::Kind;

[[noreturn]] void wait_for_ever() {
  for (;;) pause();
}

class WorkerPoolTest : public ::testing::Test {
 protected:
  PoolWork work_of(std::size_t tasks, WorkerProcess::Perform perform) {
    PoolWork work{.perform = std::move(perform), .jobs = 4};
    for (std::size_t task = 0; task < tasks; ++task) work.batches.push_back({task});
    work.collect = [this](std::size_t task, const TaskReply& reply) {
      EXPECT_TRUE(replies.emplace(task, reply).second) << task << " was collected twice";
    };
    return work;
  }

  void TearDown() override { EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a worker is left"; }

  std::map<std::size_t, TaskReply> replies;
};

TEST_F(WorkerPoolTest, CollectsEachAnswerOnceWhateverItsSize) {
  run_pool(work_of(300, [](std::size_t task) { return std::string(task * task * 4, 'x'); }), {});
  ASSERT_EQ(replies.size(), 300U);
  for (const auto& [task, reply] : replies) EXPECT_EQ(reply.text.size(), task * task * 4);
}

TEST_F(WorkerPoolTest, RunsAsManyTasksAtOnceAsItHasJobs) {
  testing::ScratchFolder folder;
  PoolWork work = work_of(4, [&](std::size_t task) {
    folder.write(std::to_string(task), "");
    while (std::distance(std::filesystem::directory_iterator(folder.path()), {}) < 4) usleep(1000);
    return "met";
  });
  work.task_seconds = 60;
  run_pool(work, {});
  for (std::size_t task = 0; task < 4; ++task) EXPECT_EQ(replies[task].text, "met");
}

TEST_F(WorkerPoolTest, GivesABatchToOneWorker) {
  PoolWork work = work_of(0, [](std::size_t) { return std::to_string(getpid()); });
  work.batches = {{0, 1, 2}, {3, 4}, {5}};
  run_pool(work, {});
  EXPECT_EQ((std::set{replies[0].text, replies[1].text, replies[2].text}).size(), 1U);
  EXPECT_EQ(replies[3].text, replies[4].text);
}

TEST_F(WorkerPoolTest, GoesOnAfterTasksThatDie) {
  const auto perform = [](std::size_t task) {
    if (task % 10 == 3) raise(SIGKILL);
    if (task % 10 == 7) _exit(9);
    return "done";
  };
  run_pool(work_of(40, perform), {});
  ASSERT_EQ(replies.size(), 40U);
  for (const auto& [task, reply] : replies) {
    EXPECT_EQ(reply.kind, task % 10 == 3 || task % 10 == 7 ? Kind::kDied : Kind::kAnswered);
  }
  EXPECT_EQ(replies[3].text, "Killed");
  EXPECT_EQ(replies[7].text, "exit code 9");
}

TEST_F(WorkerPoolTest, DoesNotBlameATaskForOneKillFromOutside) {
  testing::ScratchFolder folder;
  const auto perform = [&](std::size_t) {
    if (std::filesystem::create_directory(folder / "killed")) raise(SIGKILL);
    return "done";
  };
  run_pool(work_of(1, perform), {});
  EXPECT_EQ(replies[0].text, "done");
}

TEST_F(WorkerPoolTest, EndsATaskThatNeverWould) {
  PoolWork work = work_of(2, [](std::size_t) -> std::string { wait_for_ever(); });
  work.jobs = 1;
  work.task_seconds = 0.02;
  run_pool(work, {});
  EXPECT_EQ(replies[0].kind, Kind::kTimedOut);
  EXPECT_EQ(replies[1].kind, Kind::kTimedOut);
}

TEST_F(WorkerPoolTest, DropsTheTasksUnderWayWhenStopped) {
  std::stop_source stop;
  PoolWork work = work_of(100, [](std::size_t task) {
    if (task != 2) wait_for_ever();
    return "done";
  });
  work.collect = [&](std::size_t, const TaskReply&) { stop.request_stop(); };
  EXPECT_THROW(run_pool(work, stop.get_token()), Interrupted);
}

TEST_F(WorkerPoolTest, CollectsNothingMoreOnceCollectingFails) {
  PoolWork work = work_of(100, [](std::size_t) { return "done"; });
  int calls = 0;
  work.collect = [&](std::size_t, const TaskReply&) {
    if (++calls == 5) throw Error("the disk is full");
  };
  EXPECT_EQ(testing::error_of([&] { run_pool(work, {}); }), "the disk is full");
  EXPECT_EQ(calls, 5);
}

}  // namespace
}  // namespace veer
