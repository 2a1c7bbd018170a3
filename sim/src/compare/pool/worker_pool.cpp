// Each job is a thread that feeds one worker process. The threads share one lock, and let go of it
// only to wait for an answer. So a fork never copies a lock that another of them holds.

#include "compare/pool/worker_pool.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "run/interrupted.hpp"

namespace veer {
namespace {

class WorkerPool {
 public:
  WorkerPool(const PoolWork& work, std::stop_token stop) : work_(&work), stop_(std::move(stop)) {}

  void run() {
    const std::size_t jobs = std::min<std::size_t>(work_->jobs, work_->batches.size());
    std::vector<std::optional<WorkerProcess>> workers(jobs);
    for (auto& worker : workers) worker.emplace(work_->perform);
    std::vector<std::jthread> threads;
    threads.reserve(jobs);
    for (auto& worker : workers) threads.emplace_back([this, &worker] { feed(worker); });
    threads.clear();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  void feed(std::optional<WorkerProcess>& worker) {
    Lock lock(mutex_);
    try {
      while (next_batch_ < work_->batches.size()) {
        for (const std::size_t task : work_->batches[next_batch_++]) {
          TaskReply reply = attempt(task, worker, lock);
          // The cause may be an earlier task or a kill from outside, so only a second death counts.
          if (reply.kind == TaskReply::Kind::kDied) reply = attempt(task, worker, lock);
          work_->collect(task, reply);
        }
      }
    } catch (...) {
      if (!failure_) failure_ = std::current_exception();
    }
    worker.reset();
  }

  TaskReply attempt(std::size_t task, std::optional<WorkerProcess>& worker, Lock& lock) {
    throw_if_ending();
    if (!worker) worker.emplace(work_->perform);
    worker->send(task);
    const bool in_time = await(*worker, lock);
    if (auto answer = in_time ? worker->receive() : std::nullopt) {
      return {.text = std::move(*answer)};
    }
    std::string cause = worker->end();
    worker.reset();
    if (!in_time) return {.kind = TaskReply::Kind::kTimedOut};
    return {.kind = TaskReply::Kind::kDied, .text = std::move(cause)};
  }

  // Counts short waits instead of reading the clock, so that time spent suspended is not charged.
  bool await(const WorkerProcess& worker, Lock& lock) const {
    constexpr std::chrono::milliseconds kSlice{20};
    const std::chrono::duration<double> limit(work_->task_seconds);
    for (std::chrono::milliseconds waited{0}; waited < limit; waited += kSlice) {
      lock.unlock();
      const bool ready = worker.wait(kSlice);
      lock.lock();
      throw_if_ending();
      if (ready) return true;
    }
    return false;
  }

  void throw_if_ending() const {
    if (failure_ || stop_.stop_requested()) throw Interrupted();
  }

  const PoolWork* work_;
  std::stop_token stop_;
  std::mutex mutex_;
  std::size_t next_batch_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_pool(const PoolWork& work, const std::stop_token& stop) { WorkerPool(work, stop).run(); }

}  // namespace veer
