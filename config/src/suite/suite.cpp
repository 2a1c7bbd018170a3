#include "config/suite/suite.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <system_error>
#include <type_traits>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "suite/pattern.hpp"
#include "suite/sweep.hpp"
#include "yaml/yaml.hpp"

namespace veer {
namespace {

// The report's script holds seeds as doubles.
constexpr std::int64_t kMaxSuiteSeed = (std::int64_t{1} << 53) - 1;

// A lone value stands for a list of one.
std::vector<YamlValue> one_or_more(const YamlValue& value) {
  std::vector<YamlValue> items = value.is_list() ? value.list() : std::vector{value};
  if (items.empty()) value.fail("is empty; it needs at least one entry");
  return items;
}

std::vector<std::uint64_t> read_seeds(const YamlValue& value) {
  std::vector<std::uint64_t> seeds;
  if (value.is_mapping()) {
    const Section range(value, {"from", "to"});
    const std::int64_t first = range.require("from").integer(0, kMaxSuiteSeed);
    const std::int64_t last = range.require("to").integer(first, kMaxSuiteSeed);
    if (static_cast<std::size_t>(last - first) >= kMaxSuiteRuns) fail_on_size(value.place());
    for (std::int64_t seed = first; seed <= last; ++seed) seeds.push_back(seed);
    return seeds;
  }
  std::set<std::uint64_t> seen;
  for (const YamlValue& item : one_or_more(value)) {
    seeds.push_back(item.integer(0, kMaxSuiteSeed));
    if (!seen.insert(seeds.back()).second) item.fail("repeats an earlier seed");
  }
  return seeds;
}

std::vector<Override> read_settings(const std::optional<YamlValue>& mapping,
                                    const std::filesystem::path& folder) {
  std::vector<Override> settings;
  if (!mapping) return settings;
  for (const auto& [key, value] : mapping->entries()) {
    settings.push_back({key, value.to_yaml(), folder});
  }
  return settings;
}

// The settings of a planner's entry that lie outside the scenario's `planner` section.
std::vector<Override> read_rival_settings(const YamlValue& mapping, const std::string& prefix,
                                          const std::filesystem::path& folder) {
  std::vector<Override> settings = read_settings(mapping, folder);
  for (Override& setting : settings) {
    setting.key.insert(0, prefix);
    if (is_within(setting.key, "seed") || is_within(setting.key, "world")) {
      mapping.fail("cannot change " + in_quotes(setting.key) + ", for rivals meet the same worlds");
    }
  }
  return settings;
}

SuitePlanner read_suite_planner(const YamlValue& value, const std::filesystem::path& folder) {
  SuitePlanner planner{{.label = "", .place = value.place()}};
  if (!value.is_mapping()) {
    planner.label = planner.name = value.text();
    return planner;
  }
  for (const auto& [key, setting] : value.entries()) {
    if (same_word(key, "name")) {
      planner.name = setting.text();
    } else if (same_word(key, "label")) {
      planner.label = setting.text();
    } else if (same_word(key, "set") || same_word(key, "navigator")) {
      const std::string prefix = same_word(key, "set") ? "" : "agent.navigator.";
      std::ranges::move(read_rival_settings(setting, prefix, folder),
                        std::back_inserter(planner.overrides));
    } else {
      planner.overrides.push_back({"planner." + key, setting.to_yaml()});
    }
  }
  if (planner.name.empty() && !value.peek("set") && !value.peek("navigator"))
    value.fail("needs a 'name', a 'navigator' or a 'set'");
  if (planner.label.empty()) planner.label = short_label_with(planner.name, planner.overrides);
  return planner;
}

// The one of `planners` with this label, or else the planner of this name with no settings.
SuitePlanner planner_called(const std::string& label, const std::string& place,
                            const std::vector<SuitePlanner>& planners) {
  const auto listed = std::ranges::find(planners, label, &SuitePlanner::label);
  return listed != planners.end() ? *listed : SuitePlanner{{.label = label, .place = place}, label};
}

// The scenarios of one entry: a file, or each file that a pattern matches.
std::vector<SuiteScenario> read_suite_scenarios(const YamlValue& value,
                                                const std::filesystem::path& suite_file) {
  const std::filesystem::path folder = suite_file.parent_path();
  const Section entry(value, {"file", "label", "map", "set"}, "file");
  const YamlValue name = entry.require("file");
  SuiteScenario scenario{{.label = name.text(),
                          .place = value.place(),
                          .overrides = read_settings(entry.find("set"), folder)}};
  if (const auto map = entry.find("map")) scenario.map = map->file();

  if (name.text().find_first_of("*?[") == std::string::npos || find_file(folder, name.text())) {
    scenario.file = name.file();
    scenario.label = label_with(scenario.label, scenario.overrides);
    entry.read("label", scenario.label);
    return {scenario};
  }
  if (const auto label = entry.find("label")) label->fail("cannot name all the files of a pattern");
  std::vector<SuiteScenario> scenarios;
  for (const std::filesystem::path& match : match_files(folder, name.text())) {
    std::error_code unreadable;
    if (std::filesystem::equivalent(folder / match, suite_file, unreadable)) continue;
    scenario.file = folder / match;
    scenario.label = label_with(match.generic_string(), scenario.overrides);
    scenarios.push_back(scenario);
  }
  if (scenarios.empty()) name.fail(in_quotes(name.text()) + " matches no file");
  return scenarios;
}

bool applies_to(const std::string& key, const SuitePlanner& /*planner*/) {
  return makes_rivals(key);
}

// A query file has no world and no agent to set.
bool applies_to(const std::string& key, const SuiteScenario& scenario) {
  if (!scenario.is_query_file()) return !is_within(key, "planner");
  return is_within(key, "costs") || is_within(key, "inflation");
}

// The settings that a suite lays over its entries.
struct SuiteLayers {
  std::vector<Override> under;  // The suite's `set`, which an entry's own settings replace.
  std::vector<SweepAxis> axes;
  std::vector<Override> over;  // From the command line.

  // Appends the copies of `entry` to `list`, which may grow to `most`.
  template <class Entry>
  void apply(Entry entry, std::vector<Entry>& list, std::size_t most) const {
    SuiteLayers own = *this;
    const auto foreign = [&](const Override& setting) { return !applies_to(setting.key, entry); };
    std::erase_if(own.under, foreign);
    std::erase_if(own.over, foreign);
    // A navigator's key suits both kinds of entry. Rivals are swept over it, and scenarios set it.
    constexpr bool kIsRival = std::is_same_v<Entry, SuitePlanner>;
    if (kIsRival)
      std::erase_if(own.under,
                    [](const Override& setting) { return tunes_navigator(setting.key); });
    std::erase_if(own.axes, [&](const SweepAxis& axis) {
      return std::ranges::any_of(axis.front(), foreign) ||
             makes_rivals(axis.front().front().key) != kIsRival;
    });
    entry.overrides.insert(entry.overrides.end(), own.over.begin(), own.over.end());
    for (SuiteEntry& copy : sweep_entry(entry, own.axes, most - list.size())) {
      copy.overrides.insert(copy.overrides.begin(), own.under.begin(), own.under.end());
      static_cast<SuiteEntry&>(list.emplace_back(entry)) = std::move(copy);
    }
  }
};

template <class Entry>
void refuse_repeated_labels(const std::vector<Entry>& entries) {
  std::set<std::string_view> seen;
  for (const Entry& entry : entries) {
    if (seen.insert(entry.label).second) continue;
    throw Error(entry.place + " repeats " + in_quotes(entry.label) +
                "; remove it, or give it a 'label' of its own");
  }
}

void read_suite_planners(const Section& root, const SuiteChanges& changes,
                         const SuiteLayers& layers, Suite& suite) {
  std::vector<SuitePlanner> listed;
  const std::filesystem::path folder = suite.file.parent_path();
  if (const auto planners = root.find("planners")) {
    for (const YamlValue& value : one_or_more(*planners))
      listed.push_back(read_suite_planner(value, folder));
  } else {
    listed.push_back({{.label = "", .place = suite.file.string() + ": planners"}});
  }
  SuitePlanner reference = planner_called("astar", suite.file.string() + ": reference", {});
  if (const auto value = root.find("reference")) {
    reference = value->is_mapping() ? read_suite_planner(*value, folder)
                                    : planner_called(value->text(), value->place(), listed);
  }
  suite.reference = reference;

  std::vector<SuitePlanner> chosen;
  for (const std::string& label : changes.planners) {
    chosen.push_back(planner_called(label, "--planner", listed));
  }
  for (const SuitePlanner& planner : chosen.empty() ? listed : chosen) {
    layers.apply(planner, suite.planners, kMaxSuiteRuns / suite.seeds.size());
  }
  for (SuitePlanner& planner : suite.planners) {
    if (planner.label.empty()) planner.label = "default";
  }
  refuse_repeated_labels(suite.planners);
}

}  // namespace

std::vector<Override> SuitePlanner::planner_overrides() const {
  std::vector<Override> own = overrides;
  std::erase_if(own, [](const Override& setting) { return !is_within(setting.key, "planner"); });
  return own;
}

bool SuiteScenario::is_query_file() const { return extension_of(file) == ".scen"; }

Suite load_suite(const std::filesystem::path& file, const SuiteChanges& changes) {
  return parse_suite(read_text(file, kMegabyte), file, changes);
}

Suite parse_suite(std::string_view text, const std::filesystem::path& file,
                  const SuiteChanges& changes) {
  const YamlValue document = parse_yaml(text, file);
  check_version(document);
  if (document.is_mapping() && document.peek("world")) {
    fail_in(file, "this is a scenario; list it under 'scenarios' in a suite, or use 'veer run'");
  }
  const Section root(document, {"version", "title", "scenarios", "planners", "seeds", "mode",
                                "reference", "set", "sweep", "run_seconds"});
  Suite suite{.file = file, .text = std::string(text), .title = file.filename(), .seeds = {1}};
  root.read("title", suite.title);
  root.read<CompareMode>(
      "mode", suite.mode,
      {{"closed_loop", CompareMode::kClosedLoop}, {"lockstep", CompareMode::kLockstep}});
  root.read("run_seconds", suite.run_seconds, kPositive);
  if (const auto seeds = root.find("seeds")) suite.seeds = read_seeds(*seeds);

  SuiteLayers layers{.under = read_settings(root.find("set"), file.parent_path()),
                     .over = changes.overrides};
  if (const auto sweep = root.find("sweep")) layers.axes = read_sweep(*sweep, file.parent_path());
  for (const SweepAxis& axis : layers.axes) {
    for (const Override& setting : axis.front()) suite.swept_keys.push_back(setting.key);
  }

  read_suite_planners(root, changes, layers, suite);
  const std::size_t most = kMaxSuiteRuns / suite.seeds.size() / suite.planners.size();
  for (const YamlValue& value : one_or_more(root.require("scenarios"))) {
    for (const SuiteScenario& scenario : read_suite_scenarios(value, file)) {
      layers.apply(scenario, suite.scenarios, most);
    }
  }
  refuse_repeated_labels(suite.scenarios);
  return suite;
}

}  // namespace veer
