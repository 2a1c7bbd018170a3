#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "run/observer.hpp"
#include "text/json_fwd.hpp"

namespace veer {

enum class RunOutcome : std::uint8_t {
  kReached,
  kUnreachable,  // Proved on the agent's belief.
  kStuck,        // It has no route, and no proof that there is none.
  kCollision,
  kTimeout
};

std::string_view name_of(RunOutcome outcome);

struct Ending {
  RunOutcome outcome = RunOutcome::kReached;
  std::string_view reason{};  // A plain word in static storage. Every failure has one.
};

// How a whole journey stands against one of the planner's limits.
struct LimitUse {
  Resource resource = Resource::kTime;
  double used = 0;
  double at_most = 0;
  bool broken = false;
};

// With several agents, the figures are sums over all of them, and `time` is the last one's.
struct RunResult {
  RunOutcome outcome = RunOutcome::kTimeout;
  std::string_view reason{};  // As in Ending.
  std::int64_t steps = 0;
  double time = 0;      // Ticks or seconds.
  double distance = 0;  // In map units.
  double cost = 0;      // In map units.
  std::int64_t replans = 0;
  std::int64_t expansions = 0;
  double plan_seconds = 0;
  double plan_seconds_max = 0;
  double setup_seconds = 0;
  std::vector<LimitUse> limits{};  // Most important first.

  // Adds the planning that `tick` did, and moves the clock to it.
  void count(const Tick& tick);
};

// "90 steps, distance 112.78, cost 112.78".
std::string travel_text(const RunResult& result);
// What `veer run --json` prints.
Json to_json(const RunResult& result);

}  // namespace veer
