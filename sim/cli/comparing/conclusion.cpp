#include "cli/comparing/conclusion.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"

namespace veer {

void print_suite(const SuiteResult& result, Shard shard, const Invocation& call) {
  if (call.json()) {
    print_line(result.summary_json);
    return;
  }
  print_table(result.table);
  print_line("\n" + result.verdict);
  print_line(fmt::format("\nReport{}: {}", shard.count > 1 ? " of shard " + shard.text() : "",
                         (std::filesystem::path(call.text("--out")) / kReportFile).string()));
}

Flag results_folder_flag() {
  return {.name = "--out",
          .value = "DIR",
          .help = "Where to keep the results, runs.csv, summary.json and report.html",
          .required = true,
          .completes = Completes::kFolder};
}

}  // namespace veer
