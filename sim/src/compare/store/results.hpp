#pragma once

// What a comparison leaves behind. It is enough for every output, without the suite or its maps.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "compare/statistics/estimate.hpp"
#include "compare/statistics/latencies.hpp"
#include "compare/store/machine.hpp"
#include "run/result.hpp"

namespace veer {

// A trial is one scenario with one seed: a world that every planner meets. Shards hold whole
// trials, so that planners are always set against each other on one machine.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;

  [[nodiscard]] bool holds(std::size_t trial) const { return trial % count == index; }
  [[nodiscard]] std::string text() const {
    return std::to_string(index) + "/" + std::to_string(count);
  }
  friend bool operator==(Shard, Shard) = default;
};

// Where a run stands in its suite: indices into the manifest's lists.
struct RunPlace {
  std::size_t trial = 0;
  std::size_t scenario = 0;
  std::size_t seed = 0;
  std::size_t planner = 0;
};

// A scenario or a planner of the suite.
struct ManifestEntry {
  std::string label;
  std::string command;  // Its part of `veer run`, for a shell; empty if that cannot repeat it.
  std::vector<std::string> swept;  // The value of each swept key; empty where it has none.
  bool ignores_planner = false;    // Of a scenario whose agents have a search of their own.
};

struct Manifest {
  std::string veer;         // The version that made the runs.
  std::string fingerprint;  // Of everything that decides the results.
  std::string title;
  std::string suite_text;
  std::string command;    // `veer compare`, for a shell, without --out.
  std::string reference;  // The planner that recorded the queries; empty in closed loop.
  std::vector<ManifestEntry> scenarios;
  std::vector<ManifestEntry> planners;
  std::vector<std::uint64_t> seeds;
  std::vector<std::string> swept_keys;
  std::vector<std::string> notes;  // What a reader of the figures must know.
  Shard shard;

  [[nodiscard]] std::size_t trials() const { return scenarios.size() * seeds.size(); }
  // Runs are numbered by scenario, then seed, then planner.
  [[nodiscard]] RunPlace place_of(std::size_t run) const {
    const std::size_t trial = run / planners.size();
    return {trial, trial / seeds.size(), trial % seeds.size(), run % planners.size()};
  }
  // The numbers of this shard's runs, in order.
  [[nodiscard]] std::vector<std::size_t> runs() const {
    std::vector<std::size_t> numbers;
    for (std::size_t run = 0; run < trials() * planners.size(); ++run) {
      if (shard.holds(place_of(run).trial)) numbers.push_back(run);
    }
    return numbers;
  }
};

// How good and how quick a planner's answers were in one run.
struct Grades {
  bool claims_exact = false;
  double cost_ratio = kNotMeasured;  // The sum of its routes' costs over the sum of the optima.
  // An illegal route, a wrong cost, a false no_path, or a dearer route from an exact planner.
  std::int64_t wrong_answers = 0;
  std::int64_t missed_answers = 0;  // It gave no route where there was one.
  Latencies calls{};
  Latencies blocked_calls{};  // On ticks when the route of the tick before had been blocked.
};

struct RunRecord {
  std::size_t index = 0;
  std::string key{};      // A fingerprint of everything that decides this run.
  std::string outcome{};  // The name of a RunOutcome, or "error".
  std::string reason{};
  bool measured = false;  // Else it was cut short, and has no figures.
  bool driven = false;    // The planner steered the agent, so `result.cost` is that of its travel.
  RunResult result{};
  Grades grades{};
  // Of the whole run, planning or not. Where they differ, something else had the processor.
  double wall_seconds = 0;
  double processor_seconds = 0;
  std::string replay{};  // From ReplayRecorder; empty unless this run was chosen for one.

  [[nodiscard]] bool reached() const { return outcome == "reached"; }
  [[nodiscard]] bool faulty() const { return !reached() || grades.wrong_answers > 0; }
  [[nodiscard]] bool travelled_to_goal() const { return driven && reached(); }
};

struct Results {
  Manifest manifest;
  std::vector<Machine> machines{};
  std::vector<RunRecord> runs{};  // Each index at most once.

  [[nodiscard]] bool has_robots() const;
  void add(const Machine& machine);
  void sort_runs();
};

}  // namespace veer
