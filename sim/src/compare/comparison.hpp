#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <vector>

#include "compare/experiment.hpp"
#include "compare/store/result_folder.hpp"

namespace veer {

class Runner;

// An experiment being carried out in a folder.
class Comparison {
 public:
  // Takes over the runs in `folder` that still hold, and sets the others aside. Throws Error if the
  // folder is that of another shard.
  Comparison(const Experiment& experiment, ResultFolder& folder);

  [[nodiscard]] const Results& results() const { return results_; }
  [[nodiscard]] std::size_t total_runs() const { return total_runs_; }
  // Where outdated results were put; empty if there were none.
  [[nodiscard]] const std::filesystem::path& aside() const { return aside_; }

  // Makes the runs that are missing, and stores each before it calls `on_run`. Then it records the
  // replays, whose choice depends on the outcomes.
  // Throws Interrupted, or Error if a run cannot be stored.
  void finish(const Registry& registry, int jobs, const std::stop_token& stop,
              const std::function<void(const RunRecord&)>& on_run);

 private:
  void resume(ResultsFile stored);
  void keep_replays(Runner& runner, int jobs, const std::stop_token& stop);
  [[nodiscard]] std::vector<std::vector<std::size_t>> missing_batches(int jobs) const;

  const Experiment* experiment_;
  ResultFolder* folder_;
  Results results_;
  std::size_t total_runs_;
  std::filesystem::path aside_;
};

}  // namespace veer
