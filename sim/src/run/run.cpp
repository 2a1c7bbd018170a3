#include "run/run.hpp"

#include <algorithm>
#include <utility>

#include <veer/core/error.hpp>
#include <veer/planners/limits.hpp>

#include "group/team_run.hpp"
#include "robot/robot_run.hpp"
#include "run/grid_run.hpp"

namespace veer {

RunResult run_scenario(const Scenario& scenario, const Registry& registry,
                       const std::vector<RunObserver*>& observers, const std::stop_token& stop) {
  Run run(scenario, registry, observers, stop);
  if (scenario.robot) return run_robot(run, *scenario.robot);
  if (scenario.agents.empty()) throw Error("the scenario has no agent");
  return scenario.agents.size() == 1 ? run_grid_agent(run) : run_team(run);
}

Run::Run(const Scenario& scenario, const Registry& registry, std::vector<RunObserver*> observers,
         std::stop_token stop)
    : scenario_(&scenario),
      registry_(&registry),
      observers_(std::move(observers)),
      stop_(std::move(stop)) {}

bool Run::wants_expanded() const {
  return std::ranges::any_of(observers_, &RunObserver::wants_expanded);
}

void Run::report(const Tick& tick) {
  throw_if_stopped(stop_);
  result_.count(tick);
  for (RunObserver* const observer : observers_) observer->on_tick(tick);
  last_ = tick;
}

void Run::count_step(double distance, double cost) {
  ++result_.steps;
  result_.distance += distance;
  result_.cost += cost;
}

RunResult Run::finish(RunOutcome outcome) {
  result_.outcome = outcome;
  if (outcome == RunOutcome::kReached) result_.reason = Reason::kNone;
  for (const Limit& limit : scenario_->planner.options.limits) {
    result_.limits.push_back({limit.resource, used_[limit.resource], limit.at_most,
                              breaks(limit, scenario_->map.grid, used_)});
  }
  for (RunObserver* const observer : observers_) observer->on_end(last_, result_);
  return result_;
}

}  // namespace veer
