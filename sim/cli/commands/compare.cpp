#include <fmt/core.h>

#include <veer/core/error.hpp>

#include "cli/comparing/conclusion.hpp"
#include "cli/comparing/progress_bar.hpp"
#include "cli/console.hpp"
#include "compare/comparison.hpp"
#include "config/io/words.hpp"

namespace veer {
namespace {

Shard shard_flag(const Invocation& call) {
  if (!call.has("--shard")) return {};
  const std::string text = call.text("--shard");
  if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
    const std::int64_t index = parse_integer(text.substr(0, slash)).value_or(-1);
    const std::int64_t count = parse_integer(text.substr(slash + 1)).value_or(0);
    if (index >= 0 && index < count && count <= std::int64_t{kMaxSuiteRuns}) {
      return {static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
    }
  }
  throw Error("--shard must be I/N with I from 0 to N - 1, such as 0/3, not " + in_quotes(text));
}

ExperimentOptions experiment_options(const Invocation& call) {
  ExperimentOptions options{.program = call.program(),
                            .changes = {.planners = call.texts("--planner")},
                            .shard = shard_flag(call)};
  for (const std::string& assignment : call.texts("--set")) {
    options.changes.overrides.push_back(parse_override(assignment));
  }
  return options;
}

void tell_what_was_stored(const Comparison& comparison) {
  if (!comparison.aside().empty()) {
    print_note(
        "The suite, a file that it names or the program has changed. The earlier results are in " +
        comparison.aside().string());
  }
  if (const std::size_t stored = comparison.results().runs.size(); stored > 0) {
    print_note(fmt::format("Resuming: {} of {} runs are stored.", stored, comparison.total_runs()));
  }
}

ExitCode compare_planners(const Invocation& call) {
  const int jobs = static_cast<int>(call.integer("--jobs", 1, 1024).value_or(usable_cores()));
  const Experiment experiment(call.text("SUITE"), experiment_options(call), call.registry());
  print_warnings(experiment.warnings());
  ResultFolder folder(call.text("--out"));
  Comparison comparison(experiment, folder);
  tell_what_was_stored(comparison);
  try {
    ProgressBar progress(comparison.results().runs.size(), comparison.total_runs());
    comparison.finish(call.registry(), jobs, call.stop(),
                      [&](const RunRecord& run) { progress.count(!run.reached()); });
  } catch (const std::exception&) {
    print_note(fmt::format("{} of {} runs are stored; the same command resumes.",
                           comparison.results().runs.size(), comparison.total_runs()));
    throw;
  }
  conclude_comparison(comparison.results(), folder, call);
  return ExitCode::kDone;
}

}  // namespace

Command compare_command() {
  Flag planners = planner_flag();
  planners.help = "Run this planner or label in place of the suite's list; repeatable";
  planners.repeated = true;
  return {.name = "compare",
          .summary = "Run scenarios × planners × seeds, and write a report",
          .flags = {file_argument("SUITE", "A YAML file that lists scenarios, planners and seeds"),
                    results_folder_flag(),
                    {.name = "--jobs",
                     .value = "N",
                     .help = "How many runs at once; one for each core by default"},
                    {.name = "--shard",
                     .value = "I/N",
                     .help = "Do only part I of N, counted from 0; merge joins the parts"},
                    planners,
                    set_flag(),
                    json_flag()},
          .examples = {"compare examples/compare.yaml --out out/compare",
                       "compare suite.yaml --out out/short --set agent.sensor.range=3",
                       "compare suite.yaml --out out/part0 --shard 0/3 --jobs 1"},
          .perform = compare_planners};
}

}  // namespace veer
