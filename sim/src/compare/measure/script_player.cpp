#include "compare/measure/script_player.hpp"

#include "run/refusal.hpp"
#include "run/stopwatch.hpp"

namespace veer {

ScriptPlayer::ScriptPlayer(const Script& script, const PlannerSettings& planner,
                           const Registry& registry, bool for_display)
    : script_(&script),
      name_(planner.name),
      list_expanded_(for_display),
      grid_(script.first_grid),
      planner_(registry.make(planner.name, grid_, planner.options)),
      logs_descent_(for_display && log_descent(*planner_, descent_)) {}

Tick ScriptPlayer::next() {
  const ScriptLine& line = script_->lines[next_line_++];
  request_ = line.request();
  request_.expanded = list_expanded_ ? &expanded_ : nullptr;
  expanded_.clear();
  ahead_ = plan_.path();
  if (!ahead_.empty() && ahead_.next() == line.start) ahead_.advance_to(0, line.start);

  const double seconds = seconds_taken([&] {
    script_->apply_changes(line, grid_);
    planner_->plan(request_, plan_);
  });
  throw_if_refused(name_, *planner_, request_, plan_);
  return {.time = line.time,
          .position = grid_.frame().centre_of(line.start),
          .world = &grid_,
          .belief = &grid_,
          .costs = &grid_,
          .request = &request_,
          .status = plan_.status(),
          .reason = plan_.reason(),
          .route = &plan_.path(),
          .plan_cost = plan_.cost(),
          .replanned = plan_.found() && !ahead_.empty() && plan_.path() != ahead_,
          .expansions = plan_.expansions(),
          .expanded = expanded_,
          .seconds = seconds,
          .plan = &plan_,
          .descent = logs_descent_ ? &descent_ : nullptr};
}

}  // namespace veer
