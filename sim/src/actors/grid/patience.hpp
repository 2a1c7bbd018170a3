#pragma once

#include <optional>

#include <veer/planners/search.hpp>

#include "run/result.hpp"

namespace veer {

// Decides when agents with no route give up. A tick whose search is still pending is not held
// against them, since that search is making progress.
class Patience {
 public:
  explicit Patience(int ticks) : ticks_(ticks) {}

  // Call it once a tick, with that tick's answer.
  [[nodiscard]] std::optional<Ending> ending(const Outcome& answer) {
    if (answer.status == Status::kFound) waited_ = 0;
    if (answer.status == Status::kFound || answer.status == Status::kPending) return std::nullopt;
    if (++waited_ < ticks_) return std::nullopt;
    return Ending{answer.status == Status::kNoPath ? RunOutcome::kUnreachable : RunOutcome::kStuck,
                  name_of(answer.reason)};
  }

 private:
  int ticks_;
  int waited_ = 0;
};

}  // namespace veer
