#include "compare/replay_selection.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace veer {
namespace {

constexpr std::size_t kMostReplays = 40;
// Beyond these, failures share the room with what they are to be seen beside.
constexpr std::size_t kFailuresAheadOfRivals = 30;

// The failures, so that each scenario and planner has its first before any has its second.
std::vector<std::size_t> failures_in_turn(const Results& results) {
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> counts;
  std::vector<std::pair<std::size_t, std::size_t>> ranked;
  for (std::size_t i = 0; i < results.runs.size(); ++i) {
    if (!results.runs[i].measured || !results.runs[i].faulty()) continue;
    const RunPlace place = results.manifest.place_of(results.runs[i].index);
    ranked.emplace_back(counts[{place.scenario, place.planner}]++, i);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> failures(ranked.size());
  std::ranges::transform(ranked, failures.begin(), [](const auto& entry) { return entry.second; });
  return failures;
}

}  // namespace

std::size_t bytes_of_each_replay(const Manifest& manifest) {
  const std::size_t replays = std::min(manifest.trials() * manifest.planners.size(), kMostReplays);
  return std::min<std::size_t>(kReportReplayBytes / replays, 1'000'000);
}

std::vector<std::size_t> runs_worth_watching(const Results& results) {
  const Manifest& manifest = results.manifest;
  const std::vector<std::size_t> failures = failures_in_turn(results);
  std::vector<std::size_t> order;
  std::vector<bool> taken(results.runs.size());
  const auto take = [&](std::size_t run) {
    if (taken[run] || !results.runs[run].measured) return;
    taken[run] = true;
    order.push_back(run);
  };
  const auto trial_of = [&](const RunRecord& run) { return manifest.place_of(run.index).trial; };

  for (std::size_t i = 0; i < std::min(failures.size(), kFailuresAheadOfRivals); ++i)
    take(failures[i]);
  for (const std::size_t failure : failures) {
    take(failure);
    std::size_t run = failure;
    const std::size_t trial = trial_of(results.runs[failure]);
    while (run > 0 && trial_of(results.runs[run - 1]) == trial) --run;
    for (; run < results.runs.size() && trial_of(results.runs[run]) == trial; ++run) take(run);
  }
  const std::size_t worlds = std::max<std::size_t>(kMostReplays / manifest.planners.size(), 1);
  const std::size_t stride = (manifest.scenarios.size() - 1) / worlds + 1;
  // The command that repeats a row asks for a shard of one trial.
  const bool is_repeat = manifest.shard.count >= manifest.trials();
  for (std::size_t run = 0; run < results.runs.size(); ++run) {
    const RunPlace place = manifest.place_of(results.runs[run].index);
    if (is_repeat || (place.seed == 0 && place.scenario % stride == 0)) take(run);
  }
  return order;
}

std::vector<std::size_t> runs_to_replay(const Results& results) {
  const Manifest& manifest = results.manifest;
  // Failures are not spread evenly, so each shard has twice its share.
  const std::size_t room = std::min(
      std::max(2 * kMostReplays / manifest.shard.count, manifest.planners.size()), kMostReplays);
  std::vector<std::size_t> runs = runs_worth_watching(results);
  runs.resize(std::min(runs.size(), room));
  return runs;
}

}  // namespace veer
