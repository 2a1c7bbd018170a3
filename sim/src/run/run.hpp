#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "config/scenario/scenario.hpp"
#include "run/interrupted.hpp"
#include "run/result.hpp"

namespace veer {

// What the actors of one run are given, and report through.
class Run {
 public:
  Run(const Scenario& scenario, const Registry& registry, std::vector<RunObserver*> observers,
      std::stop_token stop);

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const Registry& registry() const { return *registry_; }
  [[nodiscard]] const std::stop_token& stop() const { return stop_; }
  [[nodiscard]] bool wants_expanded() const;
  [[nodiscard]] bool wants_descent() const;
  [[nodiscard]] const RunResult& result() const { return result_; }
  // The scenario's, and those of its actors.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  void warn(const std::string& warning);
  // Counts `tick` and shows it to the observers. Throws Interrupted once the stop has fired.
  void report(const Tick& tick);
  // Counts one move. Both are in map units.
  void count_step(double distance, double cost);
  // Notes what the journey has used so far of the planner's limits.
  void count_use(const Usage& used) { used_ = used; }
  void count_driving(const DrivingMeasures& so_far) { result_.driving = so_far; }
  void count_group(const GroupMeasures& so_far) { result_.group = so_far; }
  void count_setup(double seconds) { result_.setup_seconds += seconds; }
  // Ends the run. Call it while the grids of the last tick are alive.
  RunResult finish(Ending ending);
  // The same, for a run that is out of time.
  RunResult finish_late();

 private:
  const Scenario* scenario_;
  const Registry* registry_;
  std::vector<RunObserver*> observers_;
  std::stop_token stop_;
  std::vector<std::string> warnings_;
  Tick last_;
  RunResult result_;
  Usage used_;
};

}  // namespace veer
