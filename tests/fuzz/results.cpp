// Stored results, and the tables and page that `veer merge` makes of them.

#include <sys/mman.h>
#include <unistd.h>

#include "compare/store/results_format.hpp"
#include "report/report.hpp"
#include "report/runs_csv.hpp"
#include "tests/fuzz/harness.hpp"

namespace veer::testing {
namespace {

// The reader takes a path, and a file in memory is the quickest to write.
std::filesystem::path file_holding(std::string_view bytes) {
  static const int file = memfd_create("results", 0);
  if (ftruncate(file, 0) != 0 || pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
    std::abort();
  }
  return "/proc/self/fd/" + std::to_string(file);
}

}  // namespace

void fuzz(std::string_view bytes) {
  Results results = read_results(file_holding(bytes)).results;
  if (results.runs.size() > results.manifest.runs().size()) std::abort();
  results.sort_runs();
  if (runs_csv(results).empty() || report_page(results, summarise(results)).empty()) std::abort();
}

}  // namespace veer::testing
