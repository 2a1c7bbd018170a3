#include "api/suite_result.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "report/report.hpp"
#include "report/summary_json.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

std::vector<std::string> closing_row(const PlannerSummary& planner) {
  const auto shown = [](const Estimate& estimate, auto format) -> std::string {
    return estimate.measured() ? format(estimate.value) : "-";
  };
  const auto excess = [](double ratio) { return fmt::format("{:.2f}%", (ratio - 1) * 100); };
  std::size_t reached = 0;
  std::string failures;
  for (const auto& [outcome, count] : planner.outcomes) {
    if (outcome == "reached") {
      reached = count;
    } else {
      failures += fmt::format("{}{} {}", failures.empty() ? "" : ", ", count, outcome);
    }
  }
  return {planner.planner,
          fmt::format("{}/{}", reached, planner.runs),
          shown(planner.cost_ratio, excess),
          shown(planner.plan_seconds, duration_text),
          shown(planner.calls.median, duration_text),
          shown(planner.calls.p99, duration_text),
          planner.calls.median.measured() ? duration_text(planner.calls.all.max()) : "-",
          shown(planner.expansions, [](double count) { return decimal_text(count, 0); }),
          failures};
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
                     .table = {{"planner", "reached", "over optimum", "per run", "median", "99th",
                                "slowest", "expansions", summary.failed > 0 ? "failures" : ""}}};
  for (const RunRecord& run : results.runs)
    result.runs.push_back(suite_run_of(run, results.manifest));
  for (const PlannerSummary& planner : summary.planners)
    result.table.push_back(closing_row(planner));
  return result;
}

}  // namespace veer
