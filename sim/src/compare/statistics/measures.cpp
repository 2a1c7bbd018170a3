#include "compare/statistics/measures.hpp"

namespace veer {
namespace {

// For each trial, the least cost of arriving; 0 if no planner's agent did, or there is no rival.
std::vector<double> least_travel_by_trial(const Results& results) {
  std::vector<double> least(results.manifest.trials());
  if (results.manifest.planners.size() < 2) return least;
  for (const RunRecord& run : results.runs) {
    double& best = least[results.manifest.place_of(run.index).trial];
    if (run.travelled_to_goal() && (best == 0 || run.result.cost < best)) best = run.result.cost;
  }
  return least;
}

ByMeasure<double> values_of_run(const RunRecord& run, double least_travel) {
  ByMeasure<double> values{};
  values.fill(kNotMeasured);
  values[Measure::kArrival] = run.reached() ? 1 : 0;
  if (!run.measured) return values;
  const RunResult& result = run.result;
  values[Measure::kCostRatio] = run.grades.cost_ratio;
  values[Measure::kPlanSeconds] = result.plan_seconds;
  values[Measure::kExpansions] = static_cast<double>(result.expansions);
  values[Measure::kReplans] = static_cast<double>(result.replans);
  if (result.driving) {
    values[Measure::kCollision] = result.driving->hit ? 1 : 0;
    if (std::isfinite(result.driving->clearance))
      values[Measure::kClearance] = result.driving->clearance;
    values[Measure::kPeakJerk] = result.driving->peak_jerk;
  }
  if (!run.reached()) return values;
  values[Measure::kDistance] = result.distance;
  values[Measure::kCost] = result.cost;
  if (run.driven) values[Measure::kTime] = result.time;
  if (run.driven && least_travel > 0) values[Measure::kTravelRatio] = result.cost / least_travel;
  if (const std::optional<GroupMeasures>& group = result.group) {
    const auto ticks = [](std::optional<std::int64_t> count) {
      return count ? static_cast<double>(*count) : kNotMeasured;
    };
    values[Measure::kMakespan] = ticks(group->makespan);
    values[Measure::kSumOfArrivals] = ticks(group->sum_of_arrivals);
    values[Measure::kSumOfArrivalsBound] = ticks(group->sum_of_arrivals_bound);
  }
  return values;
}

}  // namespace

std::vector<MeasuredRun> measure_runs(const Results& results) {
  const std::vector<double> least_travel = least_travel_by_trial(results);
  const bool has_robots = results.has_robots();
  std::vector<MeasuredRun> runs;
  runs.reserve(results.runs.size());
  for (const RunRecord& run : results.runs) {
    const RunPlace place = results.manifest.place_of(run.index);
    runs.push_back({&run, place, values_of_run(run, least_travel[place.trial])});
    // Ticks cannot be averaged with seconds.
    if (has_robots && !run.result.driving) runs.back().values[Measure::kTime] = kNotMeasured;
  }
  return runs;
}

}  // namespace veer
