#include <optional>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "cli/comparing/conclusion.hpp"
#include "cli/comparing/progress_bar.hpp"
#include "cli/console.hpp"
#include "config/io/words.hpp"
#include "config/suite/suite.hpp"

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

void tell_what_was_stored(const SuiteProgress& progress) {
  if (!progress.set_aside.empty()) {
    print_note(
        "The suite, a file that it names or the program has changed. The earlier results are in " +
        progress.set_aside.string());
  }
  if (progress.resumed > 0) {
    print_note(
        fmt::format("Resuming: {} of {} runs are stored.", progress.resumed, progress.total));
  }
}

ExitCode compare_planners(const Invocation& call) {
  const int jobs = static_cast<int>(call.integer("--jobs", 1, 1024).value_or(0));
  const Shard shard = shard_flag(call);
  SuiteProgress last;
  std::optional<ProgressBar> bar;
  const auto show = [&](const SuiteProgress& progress) {
    if (bar) {
      bar->count(progress.failed > last.failed);
    } else {
      tell_what_was_stored(progress);
      bar.emplace(progress.done, progress.total);
    }
    if (progress.done == progress.total) bar.reset();
    last = progress;
  };
  const SuiteOptions options{.settings = call.texts("--set"),
                             .planners = call.texts("--planner"),
                             .jobs = jobs,
                             .shard = shard.index,
                             .shards = shard.count,
                             .stop = call.stop(),
                             .program = call.command(),
                             .on_warning = print_warning,
                             .on_progress = show};
  try {
    print_suite(run_suite(call.text("SUITE"), call.text("--out"), options, call.registry()), shard,
                call);
  } catch (const std::exception&) {
    if (last.total == 0) throw;
    bar.reset();
    print_note(
        fmt::format("{} of {} runs are stored; the same command resumes.", last.done, last.total));
    throw;
  }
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
