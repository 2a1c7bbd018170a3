#include "compare/merge.hpp"

#include <algorithm>

#include "api/suite_result.hpp"
#include "cli/comparing/conclusion.hpp"
#include "cli/console.hpp"

namespace veer {
namespace {

// Whether `merged` has every run of `stored`, so that replacing that loses nothing.
bool holds_every_run_of(const Results& merged, const Results& stored) {
  return std::ranges::all_of(stored.runs, [&](const RunRecord& run) {
    return run.index < merged.runs.size() &&
           results_line(merged.runs[run.index]) == results_line(run);
  });
}

ExitCode merge_folders(const Invocation& call) {
  const std::vector<std::string> names = call.texts("DIR");
  const Results merged =
      merge_shards(std::vector<std::filesystem::path>(names.begin(), names.end()));
  ResultFolder folder(call.text("--out"));
  if (const auto stored = folder.read(); stored && !holds_every_run_of(merged, stored->results)) {
    print_note("The earlier results are in " + folder.set_aside().string());
  }
  folder.replace(merged);
  print_suite(conclude_suite(merged, folder, print_warning), merged.manifest.shard, call);
  return ExitCode::kDone;
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Join the shards of a comparison into one report",
          .flags = {{.name = "DIR",
                     .help = "The --out folder of each shard",
                     .required = true,
                     .repeated = true,
                     .completes = Completes::kFolder},
                    results_folder_flag(),
                    json_flag()},
          .examples = {"merge out/part0 out/part1 out/part2 --out out/all"},
          .perform = merge_folders};
}

}  // namespace veer
