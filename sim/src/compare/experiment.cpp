#include "compare/experiment.hpp"

#include <algorithm>
#include <system_error>

#include <veer/core/error.hpp>
#include <veer/core/version.hpp>

#include "compare/describe.hpp"
#include "compare/store/fingerprint.hpp"
#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "config/queries/query_file.hpp"

namespace veer {
namespace {

Fingerprint fingerprint_of(const SuiteEntry& entry) {
  Fingerprint fingerprint;
  fingerprint.add(entry.label);
  for (const Override& setting : entry.overrides) fingerprint.add(setting.key).add(setting.value);
  return fingerprint;
}

// Names the suite's line in an error that `check` throws.
template <class Check>
void check_suite_entry(const SuiteEntry& entry, Check check) {
  try {
    check();
  } catch (const Error& error) {
    throw Error(fmt::format("{} {}: {}", entry.place, in_quotes(entry.label), error.what()));
  }
}

// A planner whose code is no part of the program can tell of a change to it by its summary.
std::string code_fingerprint(const Registry& registry) {
  Fingerprint fingerprint;
  fingerprint.add(this_machine(1).build);
  for (const Registry::Entry& entry : registry.entries()) fingerprint.add(entry.summary);
  return fingerprint.text();
}

std::string checked_fingerprint(const SuitePlanner& planner, const Registry& registry) {
  check_suite_entry(planner, [&] {
    if (!planner.name.empty()) static_cast<void>(registry.find(planner.name));
    read_query_settings(planner.planner_overrides());
  });
  return fingerprint_of(planner).add(planner.name).text();
}

}  // namespace

Experiment::Experiment(const std::filesystem::path& suite_file, const ExperimentOptions& options,
                       const Registry& registry)
    : suite_(load_suite(suite_file, options.changes)),
      manifest_(describe_suite(suite_, options)),
      build_(code_fingerprint(registry)) {
  for (const SuitePlanner& planner : suite_.planners) {
    planner_fingerprints_.push_back(checked_fingerprint(planner, registry));
  }
  const std::string reference = checked_fingerprint(suite_.reference, registry);
  shared_fingerprint_ = Fingerprint()
                            .add(version())
                            .add(suite_.mode == CompareMode::kLockstep ? reference : "")
                            .add(number_text(suite_.run_seconds))
                            .text();
  for (std::size_t scenario = 0; scenario < suite_.scenarios.size(); ++scenario) {
    check_suite_entry(suite_.scenarios[scenario], [&] { inputs_.push_back(inspect(scenario)); });
    if (is_scripted(scenario)) manifest_.scenarios[scenario].command.clear();
    check_rivals_on(scenario);
  }
  manifest_.fingerprint = fingerprint();
}

Experiment::ScenarioInputs Experiment::inspect(std::size_t scenario) {
  const SuiteScenario& entry = suite_.scenarios[scenario];
  ScenarioInputs inputs;
  Fingerprint fingerprint = fingerprint_of(entry);
  const auto take = [&](const std::vector<std::filesystem::path>& files, const Map& map) {
    for (const auto& file : files)
      fingerprint.add(inputs.files.emplace_back(stamp(file)).fingerprint);
    for (const std::string& warning : map.warnings) {
      if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
    }
  };
  if (entry.is_query_file()) {
    const CostModel costs = read_query_settings(entry.overrides).planner.options.costs;
    const QueryFile file = load_queries(entry.file, entry.map, costs);
    take(file.inputs, file.map);
  } else {
    const Scenario loaded = load({.scenario = scenario}, suite_.planners.front());
    take(loaded.inputs, loaded.map);
    const bool lockstep = suite_.mode == CompareMode::kLockstep;
    inputs.scripted = lockstep && has_one_grid_agent(loaded);
    manifest_.scenarios[scenario].ignores_planner =
        loaded.is<GroupSettings>() || loaded.is<FerrySettings>();
    if (lockstep && !inputs.scripted) {
      manifest_.notes.push_back(entry.label +
                                " ran in closed loop: lockstep needs a single grid agent.");
    }
  }
  inputs.fingerprint = fingerprint.text();
  return inputs;
}

// A rival that changes more than the planner may not suit the scenario, and may name more files.
void Experiment::check_rivals_on(std::size_t scenario) {
  ScenarioInputs& inputs = inputs_[scenario];
  for (const SuitePlanner& planner : suite_.planners) {
    if (!planner.changes_agent()) continue;
    check_suite_entry(planner, [&] {
      if (inputs.scripted) {
        throw Error(
            fmt::format("it sets more than the planner, but on {} rivals only answer "
                        "recorded queries; use a scenario file, in closed_loop",
                        in_quotes(suite_.scenarios[scenario].label)));
      }
      for (const std::filesystem::path& file : load({.scenario = scenario}, planner).inputs) {
        if (std::ranges::count(inputs.files, file, &StampedFile::path) > 0) continue;
        inputs.files.push_back(stamp(file));
        inputs.fingerprint =
            Fingerprint().add(inputs.fingerprint).add(inputs.files.back().fingerprint).text();
      }
    });
  }
}

Experiment::StampedFile Experiment::stamp(const std::filesystem::path& file) const {
  // The copies that a sweep makes of a scenario follow each other, and share their files.
  if (!inputs_.empty()) {
    const auto known = std::ranges::find(inputs_.back().files, file, &StampedFile::path);
    if (known != inputs_.back().files.end()) return *known;
  }
  return {file, std::filesystem::last_write_time(file),
          Fingerprint().add(read_bytes(file, kMaxBulkBytes)).text()};
}

std::string Experiment::fingerprint() const {
  Fingerprint whole;
  whole.add(shared_fingerprint_);
  for (const ScenarioInputs& inputs : inputs_) whole.add(inputs.fingerprint);
  for (const std::string& planner : planner_fingerprints_) whole.add(planner);
  for (const std::uint64_t seed : suite_.seeds) whole.add(std::to_string(seed));
  return whole.text();
}

std::string Experiment::key_of(std::size_t run) const {
  const RunPlace place = manifest_.place_of(run);
  return Fingerprint()
      .add(build_)
      .add(shared_fingerprint_)
      .add(inputs_[place.scenario].fingerprint)
      .add(planner_fingerprints_[place.planner])
      .add(std::to_string(suite_.seeds[place.seed]))
      .text();
}

void Experiment::check_unchanged(std::size_t scenario) const {
  for (const StampedFile& file : inputs_[scenario].files) {
    std::error_code gone;
    if (std::filesystem::last_write_time(file.path, gone) == file.written) continue;
    fail_in(file.path, "it changed during the comparison");
  }
}

std::vector<Override> Experiment::overrides(const RunPlace& place,
                                            const SuitePlanner& planner) const {
  std::vector<Override> all = suite_.scenarios[place.scenario].overrides;
  all.insert(all.end(), planner.overrides.begin(), planner.overrides.end());
  if (!planner.name.empty()) all.push_back({"planner.name", planner.name});
  return all;
}

Scenario Experiment::load(const RunPlace& place, const SuitePlanner& planner) const {
  std::vector<Override> all = overrides(place, planner);
  all.push_back({"seed", std::to_string(suite_.seeds[place.seed])});
  return load_scenario(suite_.scenarios[place.scenario].file, all);
}

}  // namespace veer
