#include "report/report.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "compare/replay_selection.hpp"
#include "config/io/output.hpp"
#include "report/page.hpp"
#include "report/runs_csv.hpp"
#include "report/summary_json.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

constexpr std::size_t kReportRowBytes = 2'400'000;
constexpr std::size_t kBytesOfPlainRow = 110;

// As many runs as fit, in order. Failures have first claim, and then whole seeds.
std::vector<const RunRecord*> runs_to_list(const Results& results) {
  std::vector<const RunRecord*> runs;
  runs.reserve(results.runs.size());
  for (const RunRecord& run : results.runs) runs.push_back(&run);
  std::ranges::stable_sort(runs, {}, [&](const RunRecord* run) {
    return std::pair(run->reached() && run->grades.wrong_answers == 0,
                     results.manifest.place_of(run->index).seed);
  });
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < runs.size() && bytes < kReportRowBytes; ++count) {
    bytes += kBytesOfPlainRow + runs[count]->reason.size();
  }
  runs.resize(count);
  std::ranges::sort(runs, {}, &RunRecord::index);
  return runs;
}

void add_run_rows(const Results& results, Json& data) {
  data["columns"] = Json::array({"trial", "scenario", "planner", "seed", "outcome", "reason",
                                 "steps", "cost", "cost_ratio", "wrong_answers", "replans",
                                 "expansions", "plan_seconds", "plan_seconds_max"});
  data["rows"] = json_list(runs_to_list(results), [&](const RunRecord* run) {
    const RunPlace place = results.manifest.place_of(run->index);
    Json row = Json::array({place.trial, place.scenario, place.planner,
                            results.manifest.seeds[place.seed], run->outcome, run->reason});
    if (!run->measured) return row;
    const RunResult& result = run->result;
    row.insert(row.end(),
               {result.steps, short_number(result.cost), short_number(run->grades.cost_ratio),
                run->grades.wrong_answers, result.replans, result.expansions,
                short_number(result.plan_seconds), short_number(result.plan_seconds_max)});
    return row;
  });
}

void add_replays(const Results& results, Json& data) {
  const Manifest& manifest = results.manifest;
  std::map<std::size_t, Json> runs_by_trial;
  std::size_t bytes = 0;
  std::size_t kept = 0;
  for (const RunRecord& run : results.runs) {
    if (run.replay.empty() || bytes + run.replay.size() > kReportReplayBytes) continue;
    bytes += run.replay.size();
    ++kept;
    const RunPlace place = manifest.place_of(run.index);
    runs_by_trial.try_emplace(place.trial, Json::array())
        .first->second.push_back(Json::object({{"label", manifest.planners[place.planner].label},
                                               {"planner", place.planner},
                                               {"outcome", run.outcome},
                                               {"replay", run.replay}}));
  }
  Json worlds = Json::array();
  for (auto& [trial, runs] : runs_by_trial) {
    const RunPlace place = manifest.place_of(trial * manifest.planners.size());
    const std::string title = fmt::format("{}, seed {}", manifest.scenarios[place.scenario].label,
                                          manifest.seeds[place.seed]);
    worlds.push_back(Json::object({{"title", title}, {"runs", std::move(runs)}}));
  }
  data["replay_selection"] =
      fmt::format("Replays are kept for the first seed of {} of {} scenarios: {} of {} runs.",
                  runs_by_trial.size(), manifest.scenarios.size(), kept, results.runs.size());
  data["replays"] = std::move(worlds);
}

}  // namespace

std::string report_page(const Results& results, const Summary& summary) {
  const Manifest& manifest = results.manifest;
  Json data = summary_json(results, summary, LatencyCurves::kIncluded);
  data["suite_text"] = manifest.suite_text;
  data["scenario_labels"] = json_list(manifest.scenarios, &ManifestEntry::label);
  data["planner_labels"] = json_list(manifest.planners, &ManifestEntry::label);
  data["commands"] =
      Json::object({{"suite", manifest.command},
                    {"trials", manifest.trials()},
                    {"scenarios", json_list(manifest.scenarios, &ManifestEntry::command)},
                    {"planners", json_list(manifest.planners, &ManifestEntry::command)}});
  add_run_rows(results, data);
  add_replays(results, data);
  return page_with(data);
}

void write_outputs(const Results& results, const Summary& summary, const ResultFolder& folder) {
  OutputFile runs(folder.path() / kRunsFile);
  OutputFile figures(folder.path() / kSummaryFile);
  OutputFile report(folder.path() / kReportFile);
  runs.write(runs_csv(results));
  figures.write(json_text(summary_json(results, summary), 2) + '\n');
  report.write(report_page(results, summary));
  for (OutputFile* const file : {&runs, &figures, &report}) file->finish();
  for (OutputFile* const file : {&runs, &figures, &report}) file->commit();
}

}  // namespace veer
