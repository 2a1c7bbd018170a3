#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "compare/pool/worker_process.hpp"

namespace veer {

struct TaskReply {
  enum class Kind : std::uint8_t { kAnswered, kTimedOut, kDied };

  Kind kind = Kind::kAnswered;
  std::string text{};  // The answer, or the cause of death.
};

struct PoolWork {
  // The tasks of one batch go to one worker, in order.
  std::vector<std::vector<std::size_t>> batches;
  // Called in a worker's own process, so nothing that it changes is seen elsewhere.
  WorkerProcess::Perform perform;
  // Called in this process as soon as a task ends, for one task at a time.
  std::function<void(std::size_t task, const TaskReply&)> collect;
  int jobs = 1;
  double task_seconds = 600;
};

// Performs every task. If `collect` throws or `stop` fires, the tasks under way are dropped, and it
// throws that exception or Interrupted. No worker outlives the call.
void run_pool(const PoolWork& work, const std::stop_token& stop);

}  // namespace veer
