#include "report/runs_csv.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "config/io/words.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

std::string csv_figures(const RunRecord& run) {
  if (!run.measured) return ",,,,,,,";
  const RunResult& result = run.result;
  return fmt::format("{},{},{},{},{},{},{},{}", result.steps, decimal_text(result.time),
                     decimal_text(result.distance), decimal_text(result.cost), result.replans,
                     result.expansions, decimal_text(result.plan_seconds, 9),
                     decimal_text(result.plan_seconds_max, 9));
}

std::string csv_grades(const RunRecord& run) {
  if (!run.measured) return ",";
  const double ratio = run.grades.cost_ratio;
  return fmt::format("{},{}", std::isnan(ratio) ? "" : decimal_text(ratio),
                     run.grades.wrong_answers);
}

std::string csv_driving(const std::optional<DrivingMeasures>& driving) {
  if (!driving) return ",,,,";
  return fmt::format(",{},{},{},{}",
                     std::isfinite(driving->clearance) ? decimal_text(driving->clearance) : "",
                     driving->hit ? name_of(*driving->hit) : "",
                     decimal_text(driving->closing_speed), decimal_text(driving->peak_jerk));
}

std::string csv_group(const std::optional<GroupMeasures>& group) {
  if (!group) return ",,,";
  const auto ticks = [](std::optional<std::int64_t> count) {
    return count ? std::to_string(*count) : "";
  };
  return fmt::format(",{},{},{}", ticks(group->makespan), ticks(group->sum_of_arrivals),
                     ticks(group->sum_of_arrivals_bound));
}

std::string csv_row(const Manifest& manifest, const RunRecord& run) {
  const RunPlace place = manifest.place_of(run.index);
  const ManifestEntry& scenario = manifest.scenarios[place.scenario];
  const ManifestEntry& planner = manifest.planners[place.planner];
  std::string row =
      fmt::format("{},{},{},{},{},{},{}", csv_text(scenario.label), csv_text(planner.label),
                  manifest.seeds[place.seed], csv_text(run.outcome), csv_figures(run),
                  csv_grades(run), csv_text(run.reason));
  for (std::size_t key = 0; key < manifest.swept_keys.size(); ++key) {
    const std::string value = scenario.swept[key] + planner.swept[key];
    const std::optional<double> number = parse_number(value);
    row += "," + (number && std::isfinite(*number) ? number_text(*number) : csv_text(value));
  }
  return row;
}

}  // namespace

std::string csv_text(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const bool is_formula = first != std::string_view::npos && text.find_first_of("=+-@") == first;
  std::string field = is_formula ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  // Some spreadsheets split at semicolons and tabs too.
  return field.find_first_of(",;\"\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string runs_csv(const Results& results) {
  const Manifest& manifest = results.manifest;
  std::string csv =
      "scenario,planner,seed,outcome,steps,time,distance,cost,replans,expansions,plan_seconds,"
      "plan_seconds_max,cost_ratio,wrong_answers,reason";
  for (const std::string& key : manifest.swept_keys) csv += "," + csv_text(key);
  const bool has_robots = results.has_robots();
  const bool has_groups = std::ranges::any_of(
      results.runs, [](const RunRecord& run) { return run.result.group.has_value(); });
  if (has_robots) csv += ",clearance,hit,closing_speed,peak_jerk";
  if (has_groups) csv += ",makespan,sum_of_arrivals,sum_of_arrivals_bound";
  csv += '\n';

  std::vector<const RunRecord*> runs;
  runs.reserve(results.runs.size());
  for (const RunRecord& run : results.runs) runs.push_back(&run);
  std::ranges::sort(runs, {}, [&](const RunRecord* run) {
    const RunPlace place = manifest.place_of(run->index);
    return std::tuple(place.scenario, place.planner, place.seed);
  });
  for (const RunRecord* const run : runs) {
    csv += csv_row(manifest, *run) + (has_robots ? csv_driving(run->result.driving) : "") +
           (has_groups ? csv_group(run->result.group) : "") + '\n';
  }
  return csv;
}

}  // namespace veer
