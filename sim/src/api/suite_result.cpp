#include "api/suite_result.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/report.hpp"
#include "report/summary_json.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

using ClosingRow = std::vector<std::pair<std::string, std::string>>;  // Titles and their cells.

std::string counts_text(const std::map<std::string, std::size_t>& counts) {
  std::string text;
  for (const auto& [name, count] : counts) {
    if (name != "reached") text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, name);
  }
  return text;
}

bool anyone_has(const Summary& summary, Measure measure) {
  return std::ranges::any_of(summary.planners, [&](const PlannerSummary& planner) {
    return planner.means[measure].measured();
  });
}

ClosingRow closing_row(const Summary& summary, const PlannerSummary& planner) {
  const auto reached = planner.outcomes.find("reached");
  ClosingRow row{
      {"planner", planner.planner},
      {"reached", fmt::format("{}/{}", reached != planner.outcomes.end() ? reached->second : 0,
                              planner.runs)}};
  const auto add = [&](const char* title, Measure measure, int places, const char* unit = "") {
    const Estimate& mean = planner.means[measure];
    row.emplace_back(title,
                     mean.measured() ? fmt::format("{:.{}f}{}", mean.value, places, unit) : "-");
  };
  const auto add_seconds = [&](const char* title, double seconds) {
    row.emplace_back(title, std::isnan(seconds) ? "-" : duration_text(seconds));
  };
  const bool has_robots = anyone_has(summary, Measure::kCollision);
  if (has_robots) {
    row.emplace_back("hit", planner.hits.empty() ? "nothing" : counts_text(planner.hits));
    add("travel time", Measure::kTime, 1, " s");
    add("clearance", Measure::kClearance, 3, " m");
    add("peak jerk", Measure::kPeakJerk, 1, " m/s³");
  } else {
    const double ratio = planner.means[Measure::kCostRatio].value;
    row.emplace_back("over optimum",
                     std::isnan(ratio) ? "-" : fmt::format("{:.2f}%", (ratio - 1) * 100));
    add_seconds("per run", planner.means[Measure::kPlanSeconds].value);
    add_seconds("median", planner.calls.median.value);
  }
  add_seconds("99th", planner.calls.p99.value);
  add_seconds("slowest", planner.calls.median.measured() ? planner.calls.all.max() : kNotMeasured);
  if (!has_robots) add("expansions", Measure::kExpansions, 0);
  add("distance", Measure::kDistance, 1);
  if (!has_robots) add("cost", Measure::kCost, 1);
  if (anyone_has(summary, Measure::kMakespan)) {
    add("makespan", Measure::kMakespan, 1);
    add("sum of arrivals", Measure::kSumOfArrivals, 0);
    add("at least", Measure::kSumOfArrivalsBound, 0);
  }
  row.emplace_back(summary.failed > 0 ? "failures" : "", counts_text(planner.outcomes));
  return row;
}

std::vector<std::vector<std::string>> closing_table(const Summary& summary) {
  std::vector<std::vector<std::string>> table(1);
  for (const PlannerSummary& planner : summary.planners) {
    table.emplace_back();
    for (const auto& [title, cell] : closing_row(summary, planner)) {
      if (table.size() == 2) table.front().push_back(title);
      table.back().push_back(cell);
    }
  }
  return table;
}

std::vector<std::string> comparison_warnings(const Results& results, const Summary& summary) {
  std::vector<std::string> warnings = summary.notes;
  for (const PlannerSummary& planner : summary.planners) {
    if (planner.wrong_answers == 0) continue;
    warnings.push_back(fmt::format("{} {}gave {} wrong answers", planner.planner,
                                   planner.claims_exact ? "claims to be exact, but " : "",
                                   planner.wrong_answers));
  }
  const auto lost = std::ranges::find(results.runs, false, &RunRecord::measured);
  if (lost != results.runs.end()) {
    const RunPlace place = results.manifest.place_of(lost->index);
    warnings.push_back(fmt::format("{} of {} runs gave no figures; the first is {} on {}: {}",
                                   std::ranges::count(results.runs, false, &RunRecord::measured),
                                   results.runs.size(),
                                   results.manifest.planners[place.planner].label,
                                   results.manifest.scenarios[place.scenario].label, lost->reason));
  }
  return warnings;
}

SuiteRun suite_run_of(const RunRecord& run, const Manifest& manifest) {
  const RunPlace place = manifest.place_of(run.index);
  SuiteRun row{manifest.scenarios[place.scenario].label,
               manifest.planners[place.planner].label,
               manifest.seeds[place.seed],
               run.outcome,
               run.reason,
               run.result};
  for (const RunOutcome outcome : {RunOutcome::kReached, RunOutcome::kUnreachable,
                                   RunOutcome::kStuck, RunOutcome::kCollision}) {
    if (run.outcome == name_of(outcome)) row.result.outcome = outcome;
  }
  return row;
}

}  // namespace

SuiteResult conclude_suite(const Results& results, const ResultFolder& folder,
                           const std::function<void(const std::string&)>& warn) {
  const Summary summary = summarise(results);
  write_outputs(results, summary, folder);
  for (const std::string& warning : comparison_warnings(results, summary)) warn(warning);
  SuiteResult result{.summary_json = json_text(summary_json(results, summary)),
                     .table = closing_table(summary),
                     .verdict = summary.verdict.headline};
  for (const RunRecord& run : results.runs)
    result.runs.push_back(suite_run_of(run, results.manifest));
  return result;
}

}  // namespace veer
