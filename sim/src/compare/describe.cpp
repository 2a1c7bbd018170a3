#include "compare/describe.hpp"

#include <algorithm>

#include <veer/core/version.hpp>

#include "config/io/input.hpp"
#include "text/json.hpp"
#include "text/shell_words.hpp"

namespace veer {
namespace {

// A file that a setting names beside the suite must still be found from the command line.
std::vector<Override> as_on_command_line(std::vector<Override> overrides) {
  for (Override& setting : overrides) {
    if (setting.folder.empty()) continue;
    if (const auto file = find_file(setting.folder, setting.value)) {
      setting.value = json_text(file->string());
    }
  }
  return overrides;
}

ManifestEntry describe_entry(const Suite& suite, const SuiteEntry& entry,
                             const std::string& command) {
  ManifestEntry described{
      entry.label, command + set_flags(as_on_command_line(entry.overrides)), {}};
  for (const std::string& key : suite.swept_keys) {
    const auto setting = std::ranges::find(entry.swept, key, &Override::key);
    described.swept.push_back(setting != entry.swept.end() ? setting->value : "");
  }
  return described;
}

}  // namespace

Manifest describe_suite(const Suite& suite, const ExperimentOptions& options) {
  const std::string program = shell_word(options.program);
  Manifest manifest{.veer = std::string(version()),
                    .title = suite.title,
                    .suite_text = suite.text,
                    .command = program + " compare " + shell_path(suite.file) +
                               set_flags(options.changes.overrides),
                    .reference = suite.mode == CompareMode::kLockstep ? suite.reference.label : "",
                    .seeds = suite.seeds,
                    .swept_keys = suite.swept_keys,
                    .shard = options.shard};
  for (const std::string& label : options.changes.planners) {
    manifest.command += " --planner " + shell_word(label);
  }
  for (const SuiteScenario& scenario : suite.scenarios) {
    manifest.scenarios.push_back(
        describe_entry(suite, scenario, program + " run " + shell_path(scenario.file)));
  }
  for (const SuitePlanner& planner : suite.planners) {
    manifest.planners.push_back(describe_entry(
        suite, planner, planner.name.empty() ? "" : "--planner " + shell_word(planner.name)));
  }
  return manifest;
}

}  // namespace veer
