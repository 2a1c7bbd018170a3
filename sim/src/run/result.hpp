#pragma once

#include <string>
#include <string_view>

#include <veer/sim/result.hpp>

#include "run/observer.hpp"
#include "text/json_fwd.hpp"

namespace veer {

struct Ending {
  RunOutcome outcome = RunOutcome::kReached;
  std::string_view reason{};  // As in RunResult. Every failure has one.
};

// As in DrivingMeasures.
struct Touch {
  Hit hit = Hit::kWall;
  double closing_speed = 0;
};

// Adds the planning that `tick` did, and moves the clock to it.
void count_tick(const Tick& tick, RunResult& result);

// "90 steps, distance 112.78, cost 112.78".
std::string travel_text(const RunResult& result);
// What `veer run --json` prints.
Json to_json(const RunResult& result);
Json to_json(const DrivingMeasures& driving);
Json to_json(const GroupMeasures& group);

}  // namespace veer
