#include "suite/sweep.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"

namespace veer {

namespace {

std::vector<std::string> read_swept_keys(const std::string& list, const YamlValue& values) {
  std::vector<std::string> keys;
  std::istringstream stream(list + ',');
  for (std::string part; std::getline(stream, part, ',');) {
    const std::string& key = keys.emplace_back(trimmed(part));
    if (key.empty()) values.fail("has an empty key");
    if (same_word(key, "seed")) values.fail("cannot be swept; list the seeds under 'seeds'");
    if (same_word(key, "planner") || same_word(key, "planner.name")) {
      values.fail("cannot be swept; list the planners under 'planners'");
    }
    if (makes_rivals(key) != makes_rivals(keys.front())) {
      values.fail("joins a key of the planner or the navigator with one of the scenario; " +
                  std::string("sweep them apart"));
    }
  }
  return keys;
}

std::vector<Override> read_sweep_step(const std::vector<std::string>& keys, const YamlValue& value,
                                      const std::filesystem::path& folder) {
  const bool one_each = keys.size() > 1 && value.is_list();
  const std::vector<YamlValue> values = one_each ? value.list() : std::vector(keys.size(), value);
  if (values.size() != keys.size()) {
    value.fail("needs one value, or a list of " + std::to_string(keys.size()) +
               ": one for each key");
  }
  std::vector<Override> step;
  step.reserve(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i)
    step.push_back({keys[i], values[i].to_yaml(), folder});
  return step;
}

}  // namespace

std::vector<SweepAxis> read_sweep(const YamlValue& sweep, const std::filesystem::path& folder) {
  std::vector<SweepAxis> axes;
  std::set<std::string> swept;
  for (const auto& [list, values] : sweep.entries()) {
    const std::vector<std::string> keys = read_swept_keys(list, values);
    for (const std::string& key : keys) {
      if (!swept.insert(key).second) values.fail("sweeps " + in_quotes(key) + " a second time");
    }
    SweepAxis& axis = axes.emplace_back();
    std::set<std::string> seen;
    for (const YamlValue& value : values.list()) {
      axis.push_back(read_sweep_step(keys, value, folder));
      if (!seen.insert(label_with("", axis.back())).second) value.fail("repeats an earlier value");
    }
    if (axis.empty()) values.fail("needs at least one value");
  }
  return axes;
}

bool tunes_navigator(const std::string& key) {
  return is_within(key, "agent.navigator") || is_within(key, "agent.mapping") ||
         is_within(key, "agent.tracking");
}

bool makes_rivals(const std::string& key) {
  return is_within(key, "planner") || tunes_navigator(key);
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
  return list.empty() || name.empty() ? name + list : name + " [" + list + "]";
}

std::string short_label_with(const std::string& name, std::vector<Override> settings) {
  constexpr std::string_view kSection = "agent.navigator.";
  for (Override& setting : settings) {
    if (lower_case(setting.key).starts_with(kSection)) setting.key.erase(0, kSection.size());
  }
  return label_with(name, settings);
}

std::vector<SuiteEntry> sweep_entry(const SuiteEntry& entry, const std::vector<SweepAxis>& axes,
                                    std::size_t most) {
  std::vector<SuiteEntry> copies{entry};
  for (const SweepAxis& axis : axes) {
    const auto sets_it = [&](const Override& own) {
      return std::ranges::any_of(
          axis.front(), [&](const Override& swept) { return same_word(own.key, swept.key); });
    };
    if (std::ranges::any_of(entry.overrides, sets_it)) continue;
    if (copies.size() * axis.size() > most) fail_on_size(entry.place);
    std::vector<SuiteEntry> more;
    for (const SuiteEntry& copy : copies) {
      for (const std::vector<Override>& step : axis) {
        std::vector<Override>& swept = more.emplace_back(copy).swept;
        swept.insert(swept.end(), step.begin(), step.end());
      }
    }
    copies = std::move(more);
  }
  if (copies.size() > most) fail_on_size(entry.place);
  for (SuiteEntry& copy : copies) {
    copy.label = short_label_with(copy.label, copy.swept);
    copy.overrides.insert(copy.overrides.end(), copy.swept.begin(), copy.swept.end());
  }
  return copies;
}

void fail_on_size(const std::string& place) {
  throw Error(place + " takes the suite past its limit of " + std::to_string(kMaxSuiteRuns) +
              " runs; split it into several suites");
}

}  // namespace veer
