#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "config/yaml/override.hpp"

namespace veer {

inline constexpr std::size_t kMaxSuiteRuns = 1'000'000;

enum class CompareMode : std::uint8_t { kClosedLoop, kLockstep };

// What scenarios and planners share once the sweep has multiplied them.
struct SuiteEntry {
  std::string label;  // Unique in its list: "doors.yaml [agent.sensor.range=5]".
  std::string place;  // Where it was written, for errors.
  std::vector<Override> overrides{};
  std::vector<Override> swept{};  // Those of `overrides` that came from the sweep.
};

struct SuiteScenario : SuiteEntry {
  std::filesystem::path file{};
  std::filesystem::path map{};  // For a query file, a map to use in place of the one that it names.

  [[nodiscard]] bool is_query_file() const;
};

// One of the rivals: a planner, a controller, or any other settings of the agent.
struct SuitePlanner : SuiteEntry {
  std::string name{};  // Empty for the planner that each scenario names.

  // Those of `overrides` that are in the `planner` section.
  [[nodiscard]] std::vector<Override> planner_overrides() const;
  [[nodiscard]] bool changes_agent() const { return planner_overrides().size() < overrides.size(); }
};

// A suite after reading: patterns are matched and the sweep is applied. The files that it names
// exist, but have not been read.
struct Suite {
  std::filesystem::path file;
  std::string text;
  std::string title;
  std::vector<SuiteScenario> scenarios;
  std::vector<SuitePlanner> planners;
  std::vector<std::uint64_t> seeds;
  std::vector<std::string> swept_keys;
  CompareMode mode = CompareMode::kClosedLoop;
  SuitePlanner reference;    // Whose agent makes the queries in lockstep.
  double run_seconds = 600;  // On the wall clock, for each run.
};

// What the command line changes.
struct SuiteChanges {
  std::vector<std::string> planners{};  // Labels or names to run in place of the suite's list.
  std::vector<Override> overrides{};    // For every run. A key that is set here is not swept.
};

Suite load_suite(const std::filesystem::path& file, const SuiteChanges& changes = {});
// The same for text from decode_text().
Suite parse_suite(std::string_view text, const std::filesystem::path& file,
                  const SuiteChanges& changes = {});

}  // namespace veer
