#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "actors/actors.hpp"
#include "run/run.hpp"
#include "world/world.hpp"

namespace veer {

// Simulates a scenario of any kind, a tick at a time. Runs share nothing, so any number may go on
// at once.
class RunLoop {
 public:
  // The scenario, the registry and the observers must outlive it. Throws Error if the planner
  // refuses the scenario.
  RunLoop(const Scenario& scenario, const Registry& registry,
          std::vector<RunObserver*> observers = {}, std::stop_token stop = {});

  // Returns the result at the tick that ends the run; do not call it after that. Throws Error if
  // the planner refuses a request, and Interrupted once the stop has fired.
  std::optional<RunResult> tick();

  [[nodiscard]] const Run& run() const { return run_; }
  [[nodiscard]] const World& world() const { return world_; }

 private:
  Run run_;
  World world_;
  std::unique_ptr<Actors> actors_;
};

// Runs a RunLoop to its end.
RunResult run_scenario(const Scenario& scenario, const Registry& registry,
                       const std::vector<RunObserver*>& observers = {},
                       const std::stop_token& stop = {});

}  // namespace veer
