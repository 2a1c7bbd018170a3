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

std::string_view name_of(Hit hit) {
  switch (hit) {
    case Hit::kWall: return "wall";
    case Hit::kMover: return "mover";
    case Hit::kRobot: break;
  }
  return "robot";
}

void count_tick(const Tick& tick, RunResult& result) {
  result.time = tick.time;
  result.replans += tick.replanned ? 1 : 0;
  result.expansions += tick.expansions;
  result.plan_seconds += tick.seconds;
  result.plan_seconds_max = std::max(result.plan_seconds_max, tick.seconds);
}

std::string travel_text(const RunResult& result) {
  return count_text(result.steps, "step") + ", distance " + decimal_text(result.distance, 2) +
         ", cost " + decimal_text(result.cost, 2);
}

}  // namespace veer
