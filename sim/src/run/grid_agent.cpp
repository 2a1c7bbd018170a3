#include "run/grid_agent.hpp"

#include <algorithm>
#include <numbers>

#include <veer/planners/limits.hpp>

#include "run/refusal.hpp"
#include "run/stopwatch.hpp"

namespace veer {

GridAgent::GridAgent(Run& run, const GridAgentSettings& settings, const World& world)
    : run_(&run),
      settings_(&settings),
      true_steps_(world.grid(), settings.costs),
      belief_(run.scenario(), settings, world),
      request_{.start = settings.start,
               .goal = settings.goals.front(),
               .budget = run.scenario().planner.budget,
               .stop = run.stop(),
               .other_goals = std::span(settings.goals).subspan(1),
               .heading = settings.heading,
               .expanded = run.wants_expanded() ? &expanded_ : nullptr} {
  PlannerSettings planner = run.scenario().planner;
  planner.options.costs = settings.costs;
  run.count_setup(seconds_taken(
      [&] { planner_ = run.registry().make(planner.name, belief_.costs(), planner.options); }));
}

bool GridAgent::at_goal() const {
  return std::ranges::find(settings_->goals, cell()) != settings_->goals.end();
}

Tick GridAgent::plan(double time) {
  expanded_.clear();
  const double seconds = seconds_taken([this] {
    belief_.absorb();
    planner_->plan(request_, plan_);
  });
  throw_if_refused(run_->scenario().planner.name, *planner_, request_, plan_);

  Tick tick = belief_.tick_at(time, cell());
  tick.request = &request_;
  tick.status = plan_.status();
  tick.reason = plan_.reason();
  tick.route = &plan_.path();
  tick.plan_cost = plan_.cost();
  tick.replanned = plan_.found() && !ahead_.empty() && plan_.path() != ahead_;
  tick.expansions = plan_.expansions();
  tick.expanded = expanded_;
  tick.seconds = seconds;
  return tick;
}

bool GridAgent::step() {
  const Cell next = plan_.path().next();
  if (!true_steps_.step(cell(), next).finite()) return false;

  const Offset move = next - cell();
  Cost cost = planner_->steps().step(cell(), next);
  if (request_.heading) cost += planner_->steps().turn(*request_.heading, move);
  const double resolution = belief_.costs().frame().resolution();
  const double cells = move.dx != 0 && move.dy != 0 ? std::numbers::sqrt2 : 1;
  run_->count_step(cells * resolution, cost.cells() * resolution);
  for (const Limit& limit : run_->scenario().planner.options.limits) {
    request_.used[limit.resource] += use_of_step(limit, belief_.costs(), cell(), next);
  }
  run_->count_use(request_.used);

  ahead_ = plan_.path();
  ahead_.advance_to(0, next);
  request_.start = next;
  if (planner_->steps().model().turn_penalty > 0) request_.heading = move;
  return true;
}

}  // namespace veer
