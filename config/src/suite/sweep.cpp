#include "suite/sweep.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"

namespace veer {

std::vector<SweepAxis> read_sweep(const YamlValue& sweep, const std::filesystem::path& folder) {
  std::vector<SweepAxis> axes;
  for (const auto& [key, values] : sweep.entries()) {
    if (same_word(key, "seed")) values.fail("cannot be swept; list the seeds under 'seeds'");
    if (same_word(key, "planner") || same_word(key, "planner.name")) {
      values.fail("cannot be swept; list the planners under 'planners'");
    }
    SweepAxis& axis = axes.emplace_back();
    std::set<std::string> seen;
    for (const YamlValue& value : values.list()) {
      axis.push_back({key, value.to_yaml(), folder});
      if (!seen.insert(axis.back().value).second) value.fail("repeats an earlier value");
    }
    if (axis.empty()) values.fail("needs at least one value");
  }
  return axes;
}

bool is_within(const std::string& key, const std::string& section) {
  return (lower_case(key) + '.').starts_with(lower_case(section) + '.');
}

std::string label_with(const std::string& name, const std::vector<Override>& settings) {
  std::string list;
  for (const Override& setting : settings) {
    const std::size_t skipped = is_within(setting.key, "planner") ? setting.key.find('.') + 1 : 0;
    list.append(list.empty() ? "" : ", ").append(setting.key.substr(skipped) + "=" + setting.value);
  }
  return list.empty() ? name : name + " [" + list + "]";
}

std::vector<SuiteEntry> sweep_entry(const SuiteEntry& entry, const std::vector<SweepAxis>& axes,
                                    std::size_t most) {
  std::vector<SuiteEntry> copies{entry};
  for (const SweepAxis& axis : axes) {
    const auto sets_it = [&](const Override& own) { return same_word(own.key, axis.front().key); };
    if (std::ranges::any_of(entry.overrides, sets_it)) continue;
    if (copies.size() * axis.size() > most) fail_on_size(entry.place);
    std::vector<SuiteEntry> more;
    for (const SuiteEntry& copy : copies) {
      for (const Override& value : axis) more.emplace_back(copy).swept.push_back(value);
    }
    copies = std::move(more);
  }
  if (copies.size() > most) fail_on_size(entry.place);
  for (SuiteEntry& copy : copies) {
    copy.label = label_with(copy.label, copy.swept);
    copy.overrides.insert(copy.overrides.end(), copy.swept.begin(), copy.swept.end());
  }
  return copies;
}

void fail_on_size(const std::string& place) {
  throw Error(place + " takes the suite past its limit of " + std::to_string(kMaxSuiteRuns) +
              " runs; split it into several suites");
}

}  // namespace veer
