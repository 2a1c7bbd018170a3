#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "config/suite/suite.hpp"
#include "yaml/yaml.hpp"

namespace veer {

// Keys that are swept together: for each step, an override of each of them.
using SweepAxis = std::vector<std::vector<Override>>;

// Reads {KEY: [VALUE, ...], "KEY, KEY": [VALUE or [VALUE, VALUE], ...], ...}. Files that the values
// name are looked for in `folder`.
std::vector<SweepAxis> read_sweep(const YamlValue& sweep, const std::filesystem::path& folder);

// Whether `key` is `section` or lies below it.
bool is_within(const std::string& key, const std::string& section);

// Whether `key` tunes a robot's Navigator. Its values are then rivals, as planners are.
bool tunes_navigator(const std::string& key);
// Whether a sweep of `key` multiplies the planners and not the scenarios.
bool makes_rivals(const std::string& key);

// "astar [heuristic_weight=2, queue=heap]", or just `name` if there are no `settings`.
std::string label_with(const std::string& name, const std::vector<Override>& settings);

// The same for rivals, whose keys lose "agent.navigator." too.
std::string short_label_with(const std::string& name, std::vector<Override> settings);

// One copy of `entry` for each mix of values, the last axis changing fastest. An axis with a key
// that the entry sets itself is left out. Throws Error if there would be more than `most`.
std::vector<SuiteEntry> sweep_entry(const SuiteEntry& entry, const std::vector<SweepAxis>& axes,
                                    std::size_t most);

// Throws Error: the suite has passed kMaxSuiteRuns at `place`.
[[noreturn]] void fail_on_size(const std::string& place);

}  // namespace veer
