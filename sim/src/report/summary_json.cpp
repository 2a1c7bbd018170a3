#include "report/summary_json.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/io/words.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

constexpr int kSummaryVersion = 1;

Json estimate_json(const Estimate& estimate, SummaryUse use) {
  if (!estimate.measured()) return {};
  const auto number = [use](double value) {
    return use == SummaryUse::kPage ? short_number(value) : Json(value);
  };
  return Json::object({{"value", number(estimate.value)},
                       {"low", number(estimate.low)},
                       {"high", number(estimate.high)}});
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

Json latency_json(const LatencySummary& latency, SummaryUse use) {
  Json json = Json::object({{"count", latency.all.count()},
                            {"median", estimate_json(latency.median, use)},
                            {"p99", estimate_json(latency.p99, use)},
                            {"max", latency.all.count() > 0 ? Json(latency.all.max()) : Json()}});
  if (use == SummaryUse::kPage) json["curve"] = latency_curve(latency.all);
  return json;
}

Json counts_json(const std::map<std::string, std::size_t>& counts) {
  Json json = Json::object();
  for (const auto& [name, count] : counts) json[name] = count;
  return json;
}

// A number where it is one, and else the YAML as text.
Json swept_value_json(const std::string& value) {
  if (const std::optional<std::int64_t> whole = parse_integer(value)) return *whole;
  const std::optional<double> number = parse_number(value);
  return number && std::isfinite(*number) ? Json(*number) : Json(value);
}

Json planner_summaries_json(const Manifest& manifest, const std::vector<PlannerSummary>& planners,
                            SummaryUse use) {
  Json list = Json::array();
  for (const PlannerSummary& planner : planners) {
    Json json = Json::object({{"planner", planner.planner},
                              {"swept", swept_json(manifest, manifest.planners[list.size()])},
                              {"runs", planner.runs},
                              {"outcomes", counts_json(planner.outcomes)},
                              {"hits", counts_json(planner.hits)},
                              {"claims_exact", planner.claims_exact},
                              {"wrong_answers", planner.wrong_answers}});
    for (std::size_t i = 0; i < kMeasureKeys.size(); ++i) {
      if (use == SummaryUse::kFile || planner.means[i].measured())
        json[std::string(kMeasureKeys[i])] = estimate_json(planner.means[i], use);
    }
    json["calls"] = latency_json(planner.calls, use);
    json["blocked_calls"] = latency_json(planner.blocked_calls, use);
    list.push_back(std::move(json));
  }
  return list;
}

void add_standing(const Manifest& manifest, const Standing& standing, SummaryUse use, Json& json) {
  const Verdict& verdict = standing.verdict;
  const Json leaders = json_list(
      verdict.leaders, [&](std::size_t planner) { return manifest.planners[planner].label; });
  json["verdict"] = Json::object({{"winner", leaders.size() == 1 ? leaders[0] : Json()},
                                  {"tied", leaders.size() > 1 ? leaders : Json::array()},
                                  {"headline", verdict.headline},
                                  {"details", verdict.details}});
  json["planners"] = planner_summaries_json(manifest, standing.planners, use);
}

Json sweep_json(const Manifest& manifest, const SweepSummary& sweep) {
  const auto step_json = [&](const SweepSummary::Step& step) {
    return Json::object(
        {{"value", swept_value_json(step.value)},
         {"planners", planner_summaries_json(manifest, step.planners, SummaryUse::kFile)}});
  };
  return Json::object({{"key", sweep.key}, {"steps", json_list(sweep.steps, step_json)}});
}

}  // namespace

Json short_number(double value) {
  return parse_number(fmt::format("{:.6g}", value)).value_or(value);
}

Json swept_json(const Manifest& manifest, const ManifestEntry& entry) {
  Json json = Json::object();
  for (std::size_t key = 0; key < manifest.swept_keys.size(); ++key) {
    if (!entry.swept[key].empty())
      json[manifest.swept_keys[key]] = swept_value_json(entry.swept[key]);
  }
  return json;
}

Json summary_json(const Results& results, const Summary& summary, SummaryUse use) {
  const Manifest& manifest = results.manifest;
  Json scenarios = Json::array();
  for (const Standing& standing : summary.scenarios) {
    const ManifestEntry& entry = manifest.scenarios[scenarios.size()];
    Json json = Json::object({{"scenario", entry.label}, {"swept", swept_json(manifest, entry)}});
    add_standing(manifest, standing, use, json);
    scenarios.push_back(std::move(json));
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
  add_standing(manifest, summary, use, json);
  json["scenarios"] = std::move(scenarios);
  json["sweeps"] = json_list(
      summary.sweeps, [&](const SweepSummary& sweep) { return sweep_json(manifest, sweep); });
  return json;
}

}  // namespace veer
