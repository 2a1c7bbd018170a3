#include "run/run.hpp"

#include <algorithm>
#include <utility>

#include <veer/planners/limits.hpp>

namespace veer {

Run::Run(const Scenario& scenario, const Registry& registry, std::vector<RunObserver*> observers,
         std::stop_token stop)
    : scenario_(&scenario),
      registry_(&registry),
      observers_(std::move(observers)),
      stop_(std::move(stop)),
      warnings_(scenario.map.warnings) {}

void Run::warn(const std::string& warning) {
  std::string text = scenario_->file.string() + ": " + warning;
  if (std::ranges::count(warnings_, text) == 0) warnings_.push_back(std::move(text));
}

bool Run::wants_expanded() const {
  return std::ranges::any_of(observers_, &RunObserver::wants_expanded);
}

bool Run::wants_descent() const {
  return std::ranges::any_of(observers_, &RunObserver::wants_descent);
}

void Run::report(const Tick& tick) {
  throw_if_stopped(stop_);
  count_tick(tick, result_);
  for (RunObserver* const observer : observers_) observer->on_tick(tick);
  last_ = tick;
}

void Run::count_step(double distance, double cost) {
  ++result_.steps;
  result_.distance += distance;
  result_.cost += cost;
}

RunResult Run::finish_late() {
  const bool has_route = last_.reason == Reason::kNone;
  return finish({RunOutcome::kTimeout, has_route ? "time_limit" : name_of(last_.reason)});
}

RunResult Run::finish(Ending ending) {
  result_.outcome = ending.outcome;
  result_.reason = ending.reason;
  for (const Limit& limit : scenario_->planner.options.limits) {
    result_.limits.push_back({limit.resource, used_[limit.resource], limit.at_most,
                              breaks(limit, scenario_->map.grid, used_)});
  }
  for (RunObserver* const observer : observers_) observer->on_end(last_, result_);
  return result_;
}

}  // namespace veer
