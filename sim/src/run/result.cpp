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

Json to_json(const RunResult& result) {
  Json json = Json::object({{"outcome", name_of(result.outcome)},
                            {"reason", result.reason.empty() ? Json() : Json(result.reason)},
                            {"steps", result.steps},
                            {"time", result.time},
                            {"distance", result.distance},
                            {"cost", result.cost},
                            {"replans", result.replans},
                            {"expansions", result.expansions},
                            {"plan_seconds", result.plan_seconds},
                            {"plan_seconds_max", result.plan_seconds_max},
                            {"setup_seconds", result.setup_seconds}});
  if (result.limits.empty()) return json;
  Json used = Json::object();
  Json broken = Json::array();
  for (const LimitUse& limit : result.limits) {
    used.set(std::string(name_of(limit.resource)), limit.used);
    if (limit.broken) broken.push(name_of(limit.resource));
  }
  return json.set("used", used).set("broken_limits", broken);
}

}  // namespace veer
