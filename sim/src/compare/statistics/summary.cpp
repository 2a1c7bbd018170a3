// Runs of one seed share a world, so they are not independent: intervals resample whole seeds.

#include "compare/statistics/summary.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/random.hpp"

namespace veer {
namespace {

constexpr int kResamples = 400;
// More seeds than this are pooled into this many samples, which bounds the work of resampling.
constexpr std::size_t kMaxSamples = 40;

struct RunningMean {
  double sum = 0;
  double count = 0;

  void add(double value) {
    if (!std::isnan(value)) add(RunningMean{value, 1});
  }
  void add(RunningMean other) {
    sum += other.sum;
    count += other.count;
  }
  [[nodiscard]] double value() const { return count > 0 ? sum / count : kNotMeasured; }
};

// The totals of some runs.
struct RunTally {
  ByMeasure<RunningMean> means{};
  Latencies calls, blocked_calls;

  void add(const MeasuredRun& run) {
    for (std::size_t i = 0; i < means.size(); ++i) means[i].add(run.values[i]);
    calls.add(run.record->grades.calls);
    blocked_calls.add(run.record->grades.blocked_calls);
  }
  void add(const RunTally& other) {
    for (std::size_t i = 0; i < means.size(); ++i) means[i].add(other.means[i]);
    calls.add(other.calls);
    blocked_calls.add(other.blocked_calls);
  }
};

// Estimates any figure of a tally from independent samples of it.
class TallyBootstrap {
 public:
  explicit TallyBootstrap(std::vector<RunTally> samples) : samples_(std::move(samples)) {
    for (const RunTally& sample : samples_) total_.add(sample);
    if (samples_.size() < 2) return;
    Random random(1);
    resamples_.resize(kResamples);
    for (RunTally& resample : resamples_) {
      for (std::size_t i = 0; i < samples_.size(); ++i) {
        resample.add(samples_[random.below(static_cast<int>(samples_.size()))]);
      }
    }
  }

  [[nodiscard]] Estimate mean(Measure measure, std::size_t seeds) const {
    const auto figure = [&](const RunTally& tally) { return tally.means[measure].value(); };
    if (std::isnan(figure(total_))) return {};
    if (measure == Measure::kArrival || measure == Measure::kCollision)
      return estimate_share(figure(total_), seeds);
    if (measure != Measure::kCostRatio && measure != Measure::kTravelRatio)
      return estimate(figure, ErrorScale::kLogarithmic);
    // Only an any-angle line can be under the best of the grid.
    Estimate ratio = estimate(figure, ErrorScale::kLinear);
    if (ratio.low < 1 && ratio.value >= 1) ratio.low = 1;
    return ratio;
  }

  [[nodiscard]] LatencySummary latency(Latencies RunTally::*calls) const {
    const auto percentile = [&](double share) {
      return estimate([&](const RunTally& tally) { return (tally.*calls).percentile(share); },
                      ErrorScale::kLogarithmic);
    };
    return {total_.*calls, percentile(0.5), percentile(0.99)};
  }

 private:
  template <class Figure>
  [[nodiscard]] Estimate estimate(Figure figure, ErrorScale scale) const {
    std::vector<double> values(resamples_.size());
    std::ranges::transform(resamples_, values.begin(), figure);
    const auto has_it = [&](const RunTally& sample) { return !std::isnan(figure(sample)); };
    return estimate_from_resamples(figure(total_), values, std::ranges::count_if(samples_, has_it),
                                   scale);
  }

  std::vector<RunTally> samples_;
  std::vector<RunTally> resamples_;
  RunTally total_;
};

using RunList = std::vector<const MeasuredRun*>;

PlannerSummary summarise_planner(const std::string& label, const RunList& runs) {
  PlannerSummary summary{.planner = label, .runs = runs.size()};
  if (runs.empty()) return summary;
  std::map<std::size_t, std::size_t> rank_of_seed;
  std::vector<RunTally> samples;
  for (const MeasuredRun* const run : runs) {
    const std::size_t rank =
        rank_of_seed.emplace(run->place.seed, rank_of_seed.size()).first->second;
    samples.resize(std::min(rank_of_seed.size(), kMaxSamples));
    samples[rank % kMaxSamples].add(*run);
    const RunRecord& record = *run->record;
    ++summary.outcomes[record.outcome];
    if (record.result.driving && record.result.driving->hit)
      ++summary.hits[std::string(name_of(*record.result.driving->hit))];
    summary.claims_exact |= record.grades.claims_exact;
    summary.wrong_answers += record.grades.wrong_answers;
  }
  const TallyBootstrap bootstrap(std::move(samples));
  for (std::size_t i = 0; i < summary.means.size(); ++i)
    summary.means[i] = bootstrap.mean(static_cast<Measure>(i), rank_of_seed.size());
  summary.calls = bootstrap.latency(&RunTally::calls);
  summary.blocked_calls = bootstrap.latency(&RunTally::blocked_calls);
  return summary;
}

std::vector<PlannerSummary> summarise_planners(const Manifest& manifest, const RunList& runs) {
  std::vector<RunList> own(manifest.planners.size());
  for (const MeasuredRun* const run : runs) own[run->place.planner].push_back(run);
  std::vector<PlannerSummary> planners;
  for (std::size_t planner = 0; planner < own.size(); ++planner)
    planners.push_back(summarise_planner(manifest.planners[planner].label, own[planner]));
  return planners;
}

Standing standing_of(const Manifest& manifest, const RunList& runs) {
  return {summarise_planners(manifest, runs), judge(manifest, runs)};
}

void add_scenarios(const Manifest& manifest, const RunList& runs, Summary& summary) {
  if (manifest.scenarios.size() * manifest.planners.size() > kMaxScenarioSummaries) {
    summary.notes.push_back(
        fmt::format("Figures for each scenario are left out, since scenarios × planners pass {}; "
                    "runs.csv has every run.",
                    kMaxScenarioSummaries));
    return;
  }
  std::vector<RunList> own(manifest.scenarios.size());
  for (const MeasuredRun* const run : runs) own[run->place.scenario].push_back(run);
  for (const RunList& list : own) summary.scenarios.push_back(standing_of(manifest, list));
}

void add_sweeps(const Manifest& manifest, const RunList& runs, Summary& summary) {
  std::size_t room = kMaxScenarioSummaries / manifest.planners.size();
  for (std::size_t key = 0; key < manifest.swept_keys.size(); ++key) {
    SweepSummary sweep{manifest.swept_keys[key]};
    std::map<std::string, RunList> at_value;
    for (const ManifestEntry& scenario : manifest.scenarios) {
      const std::string& value = scenario.swept[key];
      if (!value.empty() && at_value.try_emplace(value).second) sweep.steps.push_back({value, {}});
    }
    if (sweep.steps.empty()) continue;
    if (sweep.steps.size() > room) {
      summary.notes.push_back(
          fmt::format("The plot against {} is left out, since values × planners pass {}.",
                      sweep.key, kMaxScenarioSummaries));
      continue;
    }
    room -= sweep.steps.size();
    for (const MeasuredRun* const run : runs)
      at_value[manifest.scenarios[run->place.scenario].swept[key]].push_back(run);
    for (SweepSummary::Step& step : sweep.steps)
      step.planners = summarise_planners(manifest, at_value[step.value]);
    summary.sweeps.push_back(std::move(sweep));
  }
}

void note_ignored_planners(const Manifest& manifest, std::vector<std::string>& notes) {
  const auto first = std::ranges::find(manifest.scenarios, true, &ManifestEntry::ignores_planner);
  if (first == manifest.scenarios.end()) return;
  const auto others =
      std::ranges::count(manifest.scenarios, true, &ManifestEntry::ignores_planner) - 1;
  notes.push_back(
      fmt::format("Groups and ferries have searches of their own and ignore the named planner, so "
                  "their runs rank "
                  "nothing: {}{}.",
                  first->label, others > 0 ? fmt::format(" and {} more", others) : ""));
}

void note_a_busy_machine(const Results& results, std::vector<std::string>& notes) {
  double wall = 0;
  double processor = 0;
  for (const RunRecord& run : results.runs) {
    wall += run.wall_seconds;
    processor += run.processor_seconds;
  }
  if (processor >= 0.85 * wall) return;
  notes.push_back(
      fmt::format("The machine was busy: the runs had a processor for only {:.0f}% of their time, "
                  "so the mean and the slowest times are too high.",
                  100 * processor / wall));
}

}  // namespace

Summary summarise(const Results& results) {
  const Manifest& manifest = results.manifest;
  const std::vector<MeasuredRun> measured = measure_runs(results);
  RunList runs;
  runs.reserve(measured.size());
  for (const MeasuredRun& run : measured) runs.push_back(&run);

  Summary summary{standing_of(manifest, runs)};
  summary.notes = manifest.notes;
  note_ignored_planners(manifest, summary.notes);
  add_scenarios(manifest, runs, summary);
  add_sweeps(manifest, runs, summary);
  std::set<std::size_t> seeds;
  for (const RunRecord& run : results.runs) {
    seeds.insert(manifest.place_of(run.index).seed);
    summary.failed += run.reached() ? 0 : 1;
  }
  summary.seeds = seeds.size();
  note_a_busy_machine(results, summary.notes);
  return summary;
}

}  // namespace veer
