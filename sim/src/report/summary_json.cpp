#include "report/summary_json.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/io/words.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

constexpr int kSummaryVersion = 1;

Json estimate_json(const Estimate& estimate) {
  if (!estimate.measured()) return {};
  return Json::object({{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}});
}

// [seconds, the share of calls that took at least as long], from the quickest call to the slowest.
Json latency_curve(const Latencies& calls) {
  Json curve = Json::array();
  if (calls.count() == 0) return curve;
  const double last_share = 1 / static_cast<double>(calls.count());
  const double step = std::min(0.9, std::pow(last_share, 1.0 / 60));
  double share = 1;
  while (share > last_share) {
    curve.push_back(Json::array({short_number(calls.percentile(1 - share)), short_number(share)}));
    share *= share == 1 ? 0.98 : step;
  }
  curve.push_back(Json::array({short_number(calls.max()), short_number(last_share)}));
  return curve;
}

Json latency_json(const LatencySummary& latency, LatencyCurves curves) {
  Json json = Json::object({{"count", latency.all.count()},
                            {"median", estimate_json(latency.median)},
                            {"p99", estimate_json(latency.p99)},
                            {"max", latency.all.count() > 0 ? Json(latency.all.max()) : Json()}});
  if (curves == LatencyCurves::kIncluded) json["curve"] = latency_curve(latency.all);
  return json;
}

Json planner_summaries_json(const std::vector<PlannerSummary>& planners, LatencyCurves curves) {
  return json_list(planners, [&](const PlannerSummary& planner) {
    Json outcomes = Json::object();
    for (const auto& [outcome, count] : planner.outcomes) outcomes[outcome] = count;
    return Json::object({{"planner", planner.planner},
                         {"runs", planner.runs},
                         {"outcomes", outcomes},
                         {"success", estimate_json(planner.success)},
                         {"claims_exact", planner.claims_exact},
                         {"wrong_answers", planner.wrong_answers},
                         {"cost_ratio", estimate_json(planner.cost_ratio)},
                         {"travel_ratio", estimate_json(planner.travel_ratio)},
                         {"plan_seconds", estimate_json(planner.plan_seconds)},
                         {"expansions", estimate_json(planner.expansions)},
                         {"calls", latency_json(planner.calls, curves)},
                         {"blocked_calls", latency_json(planner.blocked_calls, curves)}});
  });
}

}  // namespace

Json short_number(double value) {
  return parse_number(fmt::format("{:.6g}", value)).value_or(value);
}

Json summary_json(const Results& results, const Summary& summary, LatencyCurves curves) {
  const Manifest& manifest = results.manifest;
  Json scenarios = Json::array();
  for (std::size_t i = 0; i < summary.scenarios.size(); ++i) {
    scenarios.push_back(
        Json::object({{"scenario", manifest.scenarios[i].label},
                      {"planners", planner_summaries_json(summary.scenarios[i], curves)}}));
  }
  const bool lockstep = !manifest.reference.empty();
  Json json =
      Json::object({{"version", kSummaryVersion},
                    {"veer", manifest.veer},
                    {"title", manifest.title},
                    {"fingerprint", manifest.fingerprint},
                    {"mode", lockstep ? "lockstep" : "closed_loop"},
                    {"reference", lockstep ? Json(manifest.reference) : Json()},
                    {"shard", manifest.shard.count > 1 ? Json(manifest.shard.text()) : Json()},
                    {"runs", results.runs.size()},
                    {"failed", summary.failed},
                    {"seeds", summary.seeds},
                    {"notes", summary.notes},
                    {"machines", json_list(results.machines,
                                           [](const Machine& each) { return to_json(each); })}});
  json["planners"] = planner_summaries_json(summary.planners, curves);
  json["scenarios"] = std::move(scenarios);
  return json;
}

}  // namespace veer
