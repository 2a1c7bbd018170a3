#include <fmt/format.h>

#include <veer/core/error.hpp>
#include <veer/sim/suite.hpp>

#include "api/suite_result.hpp"
#include "compare/comparison.hpp"

namespace veer {

SuiteResult run_suite(const std::filesystem::path& suite, const std::filesystem::path& out,
                      const SuiteOptions& options, const Registry& registry) {
  if (options.jobs < 0) throw Error(fmt::format("jobs must be 0 or more, not {}", options.jobs));
  if (options.shard >= options.shards) {
    throw Error(
        fmt::format("there is no shard {} of {}; the first is 0", options.shard, options.shards));
  }
  const auto warn = [&](const std::string& warning) {
    if (options.on_warning) options.on_warning(warning);
  };
  const Experiment experiment(suite,
                              {.program = options.program,
                               .changes = {options.planners, parse_overrides(options.settings)},
                               .shard = {options.shard, options.shards}},
                              registry);
  for (const std::string& warning : experiment.warnings()) warn(warning);

  ResultFolder folder(out);
  Comparison comparison(experiment, folder);
  const std::size_t stored = comparison.results().runs.size();
  SuiteProgress progress{comparison.total_runs(), stored, stored, 0, comparison.aside()};
  if (options.on_progress) options.on_progress(progress);
  comparison.finish(registry, options.jobs > 0 ? options.jobs : usable_cores(), options.stop,
                    [&](const RunRecord& run) {
                      ++progress.done;
                      progress.failed += run.reached() ? 0 : 1;
                      if (options.on_progress) options.on_progress(progress);
                    });
  return conclude_suite(comparison.results(), folder, warn);
}

}  // namespace veer
