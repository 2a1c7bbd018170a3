#include "run/result.hpp"
#include "text/json.hpp"

namespace veer {

std::string RunResult::json() const { return json_text(to_json(*this)); }

Json to_json(const DrivingMeasures& driving) {
  return Json::object({{"clearance", decimal_json(driving.clearance)},
                       {"hit", driving.hit ? Json(name_of(*driving.hit)) : Json()},
                       {"closing_speed", decimal_json(driving.closing_speed)},
                       {"peak_jerk", decimal_json(driving.peak_jerk)}});
}

Json to_json(const GroupMeasures& group) {
  const auto ticks = [](std::optional<std::int64_t> count) {
    return count ? Json(*count) : Json();
  };
  return Json::object({{"makespan", ticks(group.makespan)},
                       {"sum_of_arrivals", ticks(group.sum_of_arrivals)},
                       {"sum_of_arrivals_bound", ticks(group.sum_of_arrivals_bound)}});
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
  if (result.driving) json.update(to_json(*result.driving));
  if (result.group) json.update(to_json(*result.group));
  if (result.limits.empty()) return json;
  Json used = Json::object();
  Json broken = Json::array();
  for (const LimitUse& limit : result.limits) {
    used[std::string(name_of(limit.resource))] = limit.used;
    if (limit.broken) broken.push_back(name_of(limit.resource));
  }
  json["used"] = std::move(used);
  json["broken_limits"] = std::move(broken);
  return json;
}

}  // namespace veer
