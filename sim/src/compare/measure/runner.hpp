#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "compare/experiment.hpp"
#include "compare/measure/script.hpp"

namespace veer {

// Carries out single runs of an experiment. It keeps the script of the last trial, so the runs of
// one trial are cheapest in a row.
class Runner {
 public:
  Runner(const Experiment& experiment, const Registry& registry)
      : experiment_(&experiment), registry_(&registry) {}

  // A run that throws has the outcome "error".
  RunRecord run(std::size_t index);
  // Makes the run again, untimed, for a ReplayRecorder. Empty if that throws.
  std::string replay(std::size_t index);

 private:
  struct RecordedTrial {
    std::size_t trial;
    Script script;
    std::vector<Cost> optima;
    YAxis y_axis;
    RunResult reference{.outcome = RunOutcome::kReached};
    std::optional<Scenario> scenario{};  // The reference's; absent for a query file.
  };

  void drive(const RunPlace& place, RunRecord& record) const;
  void answer(const RunPlace& place, RunRecord& record);
  void prepare_trial(const RunPlace& place);
  [[nodiscard]] RecordedTrial record_trial(const RunPlace& place) const;
  [[nodiscard]] PlannerSettings planner_settings(const RunPlace& place) const;
  [[nodiscard]] std::string replay_answers(const PlannerSettings& planner, std::size_t bytes) const;

  const Experiment* experiment_;
  const Registry* registry_;
  std::optional<RecordedTrial> recorded_;
};

}  // namespace veer
