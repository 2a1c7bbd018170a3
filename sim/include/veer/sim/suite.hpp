#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>
#include <veer/sim/interrupted.hpp>
#include <veer/sim/result.hpp>

namespace veer {

/// How far a suite has got.
struct SuiteProgress {
  std::size_t total = 0;
  std::size_t done = 0;     ///< They are stored, and need not be run again.
  std::size_t resumed = 0;  ///< Those of them that an earlier call stored.
  std::size_t failed = 0;   ///< Those of the rest that did not reach their goal.
  /// Where results of another suite or program were moved to; empty if there were none.
  std::filesystem::path set_aside{};
};

struct SuiteOptions {
  std::vector<std::string> settings{};  ///< For every run. Each is "KEY=VALUE", as after `--set`.
  std::vector<std::string> planners{};  ///< Labels or names to run in place of the suite's list.
  int jobs = 0;                         ///< How many runs at once. 0 is one for each core.
  std::size_t shard = 0;                ///< Which of `shards` parts to do, from 0.
  std::size_t shards = 1;
  std::stop_token stop{};
  std::string program = "veer";  ///< For the commands that the report gives to repeat a run.
  /// Each is called by one thread at a time. Progress comes before the first run, and after each.
  std::function<void(const std::string&)> on_warning{};
  std::function<void(const SuiteProgress&)> on_progress{};
};

/// One row of runs.csv.
struct SuiteRun {
  std::string scenario;
  std::string planner;
  std::uint64_t seed = 0;
  std::string outcome;  ///< The name of a RunOutcome, or "error".
  std::string reason;
  /// Its figures, which are 0 if the run crashed or passed its limit of real time.
  RunResult result{};
};

struct SuiteResult {
  std::vector<SuiteRun> runs;  ///< By scenario, then seed, then planner.
  std::string summary_json;    ///< As `veer compare --json` prints it.
  /// For people to read: a header, then a row for each planner.
  std::vector<std::vector<std::string>> table;
  std::string verdict{};  ///< The report's headline: who won and its drawback, or a tie.
};

/// Runs scenarios × planners × seeds, and writes runs.csv, summary.json and report.html to `out`.
/// Each run is stored as it ends, so the same call resumes after an interruption.
///
/// It prints nothing and handles no signal. Runs go on in forked processes, so that a planner that
/// crashes costs one row. Throws Error on bad input, and Interrupted once `stop` fires.
SuiteResult run_suite(const std::filesystem::path& suite, const std::filesystem::path& out,
                      const SuiteOptions& options = {},
                      const Registry& registry = Registry::built_in());

}  // namespace veer
