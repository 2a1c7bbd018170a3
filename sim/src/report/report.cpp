#include "report/report.hpp"

#include <algorithm>
#include <map>
#include <utility>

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
constexpr std::size_t kBytesOfDrivingFigures = 40;
constexpr std::size_t kReportBytes = 9'500'000;

// As many runs as fit, in order. Failures have first claim, and then whole seeds.
std::vector<const RunRecord*> runs_to_list(const Results& results) {
  std::vector<const RunRecord*> runs;
  runs.reserve(results.runs.size());
  for (const RunRecord& run : results.runs) runs.push_back(&run);
  std::ranges::stable_sort(runs, {}, [&](const RunRecord* run) {
    return std::pair(!run->faulty(), results.manifest.place_of(run->index).seed);
  });
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < runs.size() && bytes < kReportRowBytes; ++count) {
    bytes += kBytesOfPlainRow + runs[count]->reason.size() +
             (runs[count]->result.driving ? kBytesOfDrivingFigures : 0);
  }
  runs.resize(count);
  std::ranges::sort(runs, {}, &RunRecord::index);
  return runs;
}

void add_run_rows(const Results& results, Json& data) {
  data["columns"] =
      Json::array({"trial", "scenario", "planner", "seed", "outcome", "reason", "steps", "cost",
                   "cost_ratio", "wrong_answers", "replans", "expansions", "plan_seconds",
                   "plan_seconds_max", "time", "distance", "hit", "clearance", "peak_jerk"});
  data["rows"] = json_list(runs_to_list(results), [&](const RunRecord* run) {
    const RunPlace place = results.manifest.place_of(run->index);
    Json row = Json::array({place.trial, place.scenario, place.planner,
                            results.manifest.seeds[place.seed], run->outcome, run->reason});
    if (!run->measured) return row;
    const RunResult& result = run->result;
    row.insert(row.end(),
               {result.steps, short_number(result.cost), short_number(run->grades.cost_ratio),
                run->grades.wrong_answers, result.replans, result.expansions,
                short_number(result.plan_seconds), short_number(result.plan_seconds_max),
                short_number(result.time), short_number(result.distance)});
    if (const std::optional<DrivingMeasures>& driving = result.driving) {
      row.insert(row.end(), {driving->hit ? Json(name_of(*driving->hit)) : Json(),
                             short_number(driving->clearance), short_number(driving->peak_jerk)});
    }
    return row;
  });
}

// The stored replays that fit beside the rest of `data`. Worlds with a failure come first.
void add_replays(const Results& results, Json& data) {
  std::vector<std::size_t> order = runs_worth_watching(results);
  for (std::size_t run = 0; run < results.runs.size(); ++run) {
    if (!results.runs[run].replay.empty()) order.push_back(run);
  }
  std::size_t bytes = json_text(data).size();
  std::vector<std::size_t> trials;
  std::map<std::size_t, std::map<std::size_t, const RunRecord*>> kept;
  for (const std::size_t claimant : order) {
    const RunRecord& run = results.runs[claimant];
    const RunPlace place = results.manifest.place_of(run.index);
    // Each quotation mark is escaped.
    const std::size_t size = run.replay.size() + std::ranges::count(run.replay, '"');
    if (run.replay.empty() || bytes + size > kReportBytes) continue;
    if (!kept.contains(place.trial)) trials.push_back(place.trial);
    if (kept[place.trial].emplace(place.planner, &run).second) bytes += size;
  }
  data["replays"] = json_list(trials, [&](std::size_t trial) {
    const RunPlace place = results.manifest.place_of(trial * results.manifest.planners.size());
    const auto run_json = [](const auto& entry) {
      const auto& [planner, run] = entry;
      return Json::object({{"planner", planner},
                           {"outcome", run->outcome},
                           {"reason", run->reason},
                           {"replay", run->replay}});
    };
    return Json::object({{"trial", trial},
                         {"scenario", place.scenario},
                         {"seed", results.manifest.seeds[place.seed]},
                         {"runs", json_list(kept[trial], run_json)}});
  });
}

}  // namespace

std::string report_page(const Results& results, const Summary& summary) {
  const Manifest& manifest = results.manifest;
  Json data = summary_json(results, summary, SummaryUse::kPage);
  data["suite_text"] = manifest.suite_text;
  data["swept_keys"] = manifest.swept_keys;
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
