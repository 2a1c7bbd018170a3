#pragma once

// results.jsonl: a line for the manifest, then one for each machine and each run, in any order.
// Every later release must open it. Add keys freely, and read them as optional; to change the
// meaning of one, raise kResultsVersion and keep the reader for the old one.

#include <filesystem>
#include <string>
#include <string_view>

#include "compare/store/results.hpp"

namespace veer {

inline constexpr int kResultsVersion = 1;
inline constexpr const char* kResultsFile = "results.jsonl";

// Each of these is one line, with its "\n".
std::string results_line(const Manifest& manifest);
std::string results_line(const Machine& machine);
std::string results_line(const RunRecord& run);

// Throws Error if `line` is not a run's.
RunRecord parse_run_line(std::string_view line);

struct ResultsFile {
  Results results;
  bool intact = true;  // Else it had lines that were cut short or damaged, and they were skipped.
};

// Throws Error if `file` cannot be read, is not a file of results, or is of a later version.
ResultsFile read_results(const std::filesystem::path& file);

}  // namespace veer
