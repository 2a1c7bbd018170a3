#include "compare/comparison.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "compare/measure/runner.hpp"
#include "compare/pool/worker_pool.hpp"
#include "compare/replay_selection.hpp"
#include "config/io/input.hpp"
#include "config/io/words.hpp"

namespace veer {
namespace {

RunRecord record_of_lost_run(const Experiment& experiment, std::size_t index,
                             const TaskReply& reply) {
  const bool died = reply.kind == TaskReply::Kind::kDied;
  return {.index = index,
          .key = experiment.key_of(index),
          .outcome = died ? "error" : "timeout",
          .reason = died ? "crashed: " + reply.text
                         : "passed run_seconds: " + number_text(experiment.suite().run_seconds)};
}

}  // namespace

Comparison::Comparison(const Experiment& experiment, ResultFolder& folder)
    : experiment_(&experiment),
      folder_(&folder),
      results_{.manifest = experiment.manifest()},
      total_runs_(results_.manifest.runs().size()) {
  if (std::optional<ResultsFile> stored = folder.read()) {
    resume(std::move(*stored));
  } else {
    folder.replace(results_);
  }
}

void Comparison::resume(ResultsFile stored) {
  const Manifest& now = results_.manifest;
  const Manifest& then = stored.results.manifest;
  if (then.fingerprint == now.fingerprint && then.shard != now.shard) {
    fail_in(folder_->path(), fmt::format("it holds shard {} of this suite, not {}; give each shard "
                                         "its own --out, and join them with 'veer merge'",
                                         then.shard.text(), now.shard.text()));
  }
  std::unordered_map<std::string, std::size_t> wanted;
  for (const std::size_t index : now.runs()) wanted[experiment_->key_of(index)] = index;
  for (RunRecord& run : stored.results.runs) {
    const auto place = wanted.extract(run.key);
    if (place.empty()) continue;
    run.index = place.mapped();
    results_.runs.push_back(std::move(run));
  }
  if (!results_.runs.empty()) results_.machines = stored.results.machines;

  const bool outdated = results_.runs.size() < stored.results.runs.size();
  if (outdated) aside_ = folder_->set_aside();
  if (outdated || !stored.intact || results_line(then) != results_line(now)) {
    folder_->replace(results_);
  }
}

std::vector<std::vector<std::size_t>> Comparison::missing_batches(int jobs) const {
  const Manifest& manifest = results_.manifest;
  std::vector<bool> done(manifest.trials() * manifest.planners.size());
  for (const RunRecord& run : results_.runs) done[run.index] = true;
  // The runs of a trial share its script if one worker has them all, but no job should go idle.
  const std::size_t trials_left = (total_runs_ - results_.runs.size()) / manifest.planners.size();
  const bool trials_to_spare = trials_left >= 2 * static_cast<std::size_t>(jobs);

  std::vector<std::vector<std::size_t>> batches;
  for (const std::size_t index : manifest.runs()) {
    if (done[index]) continue;
    const RunPlace place = manifest.place_of(index);
    const bool joins = trials_to_spare && experiment_->is_scripted(place.scenario) &&
                       !batches.empty() &&
                       manifest.place_of(batches.back()[0]).trial == place.trial;
    (joins ? batches.back() : batches.emplace_back()).push_back(index);
  }
  return batches;
}

void Comparison::finish(const Registry& registry, int jobs, const std::stop_token& stop,
                        const std::function<void(const RunRecord&)>& on_run) {
  Runner runner(*experiment_, registry);
  const auto store = [&](std::size_t index, const TaskReply& reply) {
    experiment_->check_unchanged(results_.manifest.place_of(index).scenario);
    const std::string line = reply.kind == TaskReply::Kind::kAnswered
                                 ? reply.text
                                 : results_line(record_of_lost_run(*experiment_, index, reply));
    folder_->append(line);
    on_run(results_.runs.emplace_back(parse_run_line(line)));
  };
  const PoolWork work{.batches = missing_batches(jobs),
                      .perform = [&](std::size_t index) { return results_line(runner.run(index)); },
                      .collect = store,
                      .jobs = jobs,
                      .task_seconds = experiment_->suite().run_seconds};
  if (!work.batches.empty()) {
    const Machine machine = this_machine(jobs);
    folder_->append(results_line(machine));
    results_.add(machine);
    run_pool(work, stop);
  }
  results_.sort_runs();
  keep_replays(runner, jobs, stop);
}

void Comparison::keep_replays(Runner& runner, int jobs, const std::stop_token& stop) {
  std::vector<RunRecord>& runs = results_.runs;
  std::vector<std::size_t> chosen = runs_to_replay(results_);
  std::ranges::sort(chosen);
  bool changed = false;
  std::vector<std::vector<std::size_t>> missing;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    if (!std::ranges::binary_search(chosen, run)) {
      changed |= !std::exchange(runs[run].replay, "").empty();
    } else if (runs[run].replay.empty()) {
      missing.push_back({run});
    }
  }
  const auto store = [&](std::size_t run, const TaskReply& reply) {
    experiment_->check_unchanged(results_.manifest.place_of(runs[run].index).scenario);
    if (reply.kind != TaskReply::Kind::kAnswered || reply.text.empty()) return;
    runs[run].replay = reply.text;
    changed = true;
  };
  if (!missing.empty()) {
    run_pool({.batches = std::move(missing),
              .perform = [&](std::size_t run) { return runner.replay(runs[run].index); },
              .collect = store,
              .jobs = jobs,
              .task_seconds = experiment_->suite().run_seconds},
             stop);
  }
  if (changed) folder_->replace(results_);
}

}  // namespace veer
