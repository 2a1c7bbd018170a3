// Runs of one seed share a world, so they are not independent: intervals resample whole seeds.

#include "compare/statistics/summary.hpp"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/core.h>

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
  RunningMean cost_ratio, travel_ratio, plan_seconds, expansions;
  Latencies calls, blocked_calls;

  void add(const RunRecord& run, double least_travel) {
    if (!run.measured) return;
    cost_ratio.add(run.grades.cost_ratio);
    if (run.travelled_to_goal() && least_travel > 0)
      travel_ratio.add(run.result.cost / least_travel);
    plan_seconds.add(run.result.plan_seconds);
    expansions.add(static_cast<double>(run.result.expansions));
    calls.add(run.grades.calls);
    blocked_calls.add(run.grades.blocked_calls);
  }
  void add(const RunTally& other) {
    cost_ratio.add(other.cost_ratio);
    travel_ratio.add(other.travel_ratio);
    plan_seconds.add(other.plan_seconds);
    expansions.add(other.expansions);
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

  [[nodiscard]] Estimate mean(RunningMean RunTally::*figure, ErrorScale scale) const {
    return estimate([&](const RunTally& tally) { return (tally.*figure).value(); }, scale);
  }

  // A ratio to the best there is cannot be under 1.
  [[nodiscard]] Estimate ratio(RunningMean RunTally::*figure) const {
    Estimate ratio = mean(figure, ErrorScale::kLinear);
    if (ratio.low < 1) ratio.low = std::min(1.0, ratio.value);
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

PlannerSummary summarise_planner(const Manifest& manifest, std::size_t planner,
                                 std::span<const RunRecord* const> runs,
                                 std::span<const double> least_travel) {
  PlannerSummary summary{.planner = manifest.planners[planner].label, .runs = runs.size()};
  if (runs.empty()) return summary;
  std::map<std::size_t, std::size_t> rank_of_seed;
  std::vector<RunTally> samples;
  double reached = 0;
  for (const RunRecord* const run : runs) {
    const RunPlace place = manifest.place_of(run->index);
    const std::size_t rank = rank_of_seed.emplace(place.seed, rank_of_seed.size()).first->second;
    samples.resize(std::min(rank_of_seed.size(), kMaxSamples));
    samples[rank % kMaxSamples].add(*run, least_travel[place.trial]);
    ++summary.outcomes[run->outcome];
    reached += run->reached() ? 1 : 0;
    summary.claims_exact |= run->grades.claims_exact;
    summary.wrong_answers += run->grades.wrong_answers;
  }
  const TallyBootstrap bootstrap(std::move(samples));
  summary.success = estimate_share(reached / static_cast<double>(runs.size()), rank_of_seed.size());
  summary.cost_ratio = bootstrap.ratio(&RunTally::cost_ratio);
  summary.travel_ratio = bootstrap.ratio(&RunTally::travel_ratio);
  summary.plan_seconds = bootstrap.mean(&RunTally::plan_seconds, ErrorScale::kLogarithmic);
  summary.expansions = bootstrap.mean(&RunTally::expansions, ErrorScale::kLogarithmic);
  summary.calls = bootstrap.latency(&RunTally::calls);
  summary.blocked_calls = bootstrap.latency(&RunTally::blocked_calls);
  return summary;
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
  const std::vector<double> least_travel = least_travel_by_trial(results);
  const auto summarise_where = [&](const auto& wanted) {
    std::vector<std::vector<const RunRecord*>> runs(manifest.planners.size());
    for (const RunRecord& run : results.runs) {
      const RunPlace place = manifest.place_of(run.index);
      if (wanted(place)) runs[place.planner].push_back(&run);
    }
    std::vector<PlannerSummary> planners;
    for (std::size_t planner = 0; planner < runs.size(); ++planner) {
      planners.push_back(summarise_planner(manifest, planner, runs[planner], least_travel));
    }
    return planners;
  };

  Summary summary{.planners = summarise_where([](const RunPlace&) { return true; })};
  if (manifest.scenarios.size() * manifest.planners.size() <= kMaxScenarioSummaries) {
    for (std::size_t scenario = 0; scenario < manifest.scenarios.size(); ++scenario) {
      summary.scenarios.push_back(
          summarise_where([&](const RunPlace& place) { return place.scenario == scenario; }));
    }
  }
  std::set<std::size_t> seeds;
  for (const RunRecord& run : results.runs) {
    seeds.insert(manifest.place_of(run.index).seed);
    summary.failed += run.reached() ? 0 : 1;
  }
  summary.seeds = seeds.size();
  summary.notes = manifest.notes;
  note_a_busy_machine(results, summary.notes);
  return summary;
}

}  // namespace veer
