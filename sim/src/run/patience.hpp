#pragma once

#include "run/result.hpp"

namespace veer {

// Decides when an agent with no route gives up. A tick whose search is still pending is not held
// against it, since that search is making progress.
class Patience {
 public:
  explicit Patience(int ticks) : ticks_(ticks) {}

  // Call it once a tick.
  [[nodiscard]] bool runs_out(Status status) {
    if (status == Status::kFound) waited_ = 0;
    if (status == Status::kFound || status == Status::kPending) return false;
    return ++waited_ >= ticks_;
  }

  // How a run ends that was given up with this last answer.
  [[nodiscard]] static RunOutcome outcome(Status status) {
    return status == Status::kNoPath ? RunOutcome::kUnreachable : RunOutcome::kStuck;
  }

 private:
  int ticks_;
  int waited_ = 0;
};

}  // namespace veer
