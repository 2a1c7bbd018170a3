#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "compare/store/results.hpp"
#include "config/scenario/scenario.hpp"
#include "config/suite/suite.hpp"

namespace veer {

[[nodiscard]] inline bool has_one_grid_agent(const Scenario& scenario) {
  return scenario.is<GridAgentSettings>();
}

// How the comparison was asked for.
struct ExperimentOptions {
  std::string program = "veer";
  SuiteChanges changes{};
  Shard shard{};
};

// A suite whose scenarios and planners have been checked, and whose inputs have been fingerprinted.
class Experiment {
 public:
  // Throws Error if the suite, or any scenario or planner in it, is bad input.
  Experiment(const std::filesystem::path& suite_file, const ExperimentOptions& options,
             const Registry& registry);

  [[nodiscard]] const Suite& suite() const { return suite_; }
  [[nodiscard]] const Manifest& manifest() const { return manifest_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  // A stored run may stand for this one only if it has the same key.
  [[nodiscard]] std::string key_of(std::size_t run) const;
  // Whether its planners answer recorded queries, and do not drive.
  [[nodiscard]] bool is_scripted(std::size_t scenario) const { return inputs_[scenario].scripted; }
  // Throws Error if a file of `scenario` has been written since it was fingerprinted.
  void check_unchanged(std::size_t scenario) const;

  [[nodiscard]] const SuitePlanner& planner_at(const RunPlace& place) const {
    return suite_.planners[place.planner];
  }
  // The scenario's and the planner's, without the seed.
  [[nodiscard]] std::vector<Override> overrides(const RunPlace& place,
                                                const SuitePlanner& planner) const;
  [[nodiscard]] Scenario load(const RunPlace& place, const SuitePlanner& planner) const;

 private:
  struct StampedFile {
    std::filesystem::path path;
    std::filesystem::file_time_type written;
    std::string fingerprint;
  };
  struct ScenarioInputs {
    std::vector<StampedFile> files{};
    std::string fingerprint{};
    bool scripted = true;
  };

  ScenarioInputs inspect(std::size_t scenario);
  void check_rivals_on(std::size_t scenario);
  [[nodiscard]] StampedFile stamp(const std::filesystem::path& file) const;
  [[nodiscard]] std::string fingerprint() const;

  Suite suite_;
  Manifest manifest_;
  std::vector<ScenarioInputs> inputs_;
  std::vector<std::string> planner_fingerprints_;
  std::string shared_fingerprint_;
  std::string build_;
  std::vector<std::string> warnings_;
};

}  // namespace veer
