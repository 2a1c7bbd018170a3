#pragma once

#include <stop_token>
#include <vector>

#include <veer/planners/registry.hpp>

#include "config/scenario/scenario.hpp"
#include "run/interrupted.hpp"
#include "run/result.hpp"

namespace veer {

// Simulates `scenario` with the loop for its kind of agent. Throws Error if the planner refuses it,
// and Interrupted once `stop` fires. Runs share nothing, so any number may go on at once.
RunResult run_scenario(const Scenario& scenario, const Registry& registry,
                       const std::vector<RunObserver*>& observers = {},
                       const std::stop_token& stop = {});

// What the loop for each kind of agent is given, and reports through.
class Run {
 public:
  Run(const Scenario& scenario, const Registry& registry, std::vector<RunObserver*> observers,
      std::stop_token stop);

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const Registry& registry() const { return *registry_; }
  [[nodiscard]] const std::stop_token& stop() const { return stop_; }
  [[nodiscard]] bool wants_expanded() const;

  // Counts `tick` and shows it to the observers. Throws Interrupted once the stop has fired.
  void report(const Tick& tick);
  // Counts one move. Both are in map units.
  void count_step(double distance, double cost);
  // Notes what the journey has used so far of the planner's limits.
  void count_use(const Usage& used) { used_ = used; }
  void count_setup(double seconds) { result_.setup_seconds += seconds; }
  // Ends the run. Call it while the grids of the last tick are alive.
  RunResult finish(RunOutcome outcome);

 private:
  const Scenario* scenario_;
  const Registry* registry_;
  std::vector<RunObserver*> observers_;
  std::stop_token stop_;
  Tick last_;
  RunResult result_;
  Usage used_;
};

}  // namespace veer
