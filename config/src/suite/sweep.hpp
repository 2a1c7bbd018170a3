#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "config/suite/suite.hpp"
#include "yaml/yaml.hpp"

namespace veer {

// One swept key: an override for each of its values.
using SweepAxis = std::vector<Override>;

// Reads {KEY: [VALUE, ...], ...}. Files that the values name are looked for in `folder`.
std::vector<SweepAxis> read_sweep(const YamlValue& sweep, const std::filesystem::path& folder);

// Whether `key` is `section` or lies below it.
bool is_within(const std::string& key, const std::string& section);

// "astar [heuristic_weight=2, queue=heap]", or just `name` if there are no `settings`.
std::string label_with(const std::string& name, const std::vector<Override>& settings);

// One copy of `entry` for each mix of values, the last axis changing fastest. An axis whose key the
// entry sets itself is left out. Throws Error if there would be more than `most`.
std::vector<SuiteEntry> sweep_entry(const SuiteEntry& entry, const std::vector<SweepAxis>& axes,
                                    std::size_t most);

// Throws Error: the suite has passed kMaxSuiteRuns at `place`.
[[noreturn]] void fail_on_size(const std::string& place);

}  // namespace veer
