#include "run/result.hpp"

#include <algorithm>

#include "text/numbers.hpp"

namespace veer {

std::string_view name_of(RunOutcome outcome) {
  switch (outcome) {
    case RunOutcome::kReached: return "reached";
    case RunOutcome::kUnreachable: return "unreachable";
    case RunOutcome::kStuck: return "stuck";
    case RunOutcome::kCollision: return "collision";
    case RunOutcome::kTimeout: break;
  }
  return "timeout";
}

void RunResult::count(const Tick& tick) {
  time = tick.time;
  replans += tick.replanned ? 1 : 0;
  expansions += tick.expansions;
  plan_seconds += tick.seconds;
  plan_seconds_max = std::max(plan_seconds_max, tick.seconds);
}

std::string travel_text(const RunResult& result) {
  return count_text(result.steps, "step") + ", distance " + decimal_text(result.distance, 2) +
         ", cost " + decimal_text(result.cost, 2);
}

}  // namespace veer
