#include "actors/grid/grid_agent.hpp"

#include <algorithm>
#include <numbers>

#include <veer/planners/limits.hpp>

#include "actors/grid/belief.hpp"
#include "actors/grid/patience.hpp"
#include "planners/grid/descent_log.hpp"
#include "run/refusal.hpp"
#include "run/stopwatch.hpp"

namespace veer {
namespace {

class GridAgent final : public Actors {
 public:
  GridAgent(const GridAgentSettings& settings, Run& run, const World& world)
      : run_(&run),
        settings_(&settings),
        true_steps_(world.grid(), settings.costs),
        belief_(run.scenario(), world),
        patience_(run.scenario().limits.patience),
        request_{.start = settings.start,
                 .goal = settings.goals.front(),
                 .budget = run.scenario().planner.budget,
                 .stop = run.stop(),
                 .other_goals = std::span(settings.goals).subspan(1),
                 .heading = settings.heading,
                 .expanded = run.wants_expanded() ? &expanded_ : nullptr} {
    PlannerSettings planner = run.scenario().planner;
    planner.options.costs = settings.costs;
    planner.options.provisional =
        planner.provisional && (planner.budget.time || planner.budget.expansions);
    run.count_setup(seconds_taken(
        [&] { planner_ = run.registry().make(planner.name, belief_.costs(), planner.options); }));
    logs_descent_ = run.wants_descent() && log_descent(*planner_, descent_);
  }

  [[nodiscard]] double time() const override { return time_; }
  std::span<const Cell> occupied() override { return {&request_.start, 1}; }

  void sense() override {
    belief_.begin_tick();
    writing_seconds_ = belief_.look(0, cell());
  }

  std::optional<Ending> decide() override {
    expanded_.clear();
    const double seconds = seconds_taken([this] {
      belief_.absorb();
      planner_->plan(request_, plan_);
    });
    throw_if_refused(run_->scenario().planner.name, *planner_, request_, plan_);
    run_->report(describe(writing_seconds_ + seconds));
    if (std::ranges::count(settings_->goals, cell()) > 0) return Ending{RunOutcome::kReached};
    return patience_.ending({plan_.status(), plan_.reason()});
  }

  std::optional<Ending> act() override {
    ++time_;
    const Path& way = plan_.found() ? plan_.path() : plan_.open_stretch();
    if (way.corners().size() < 2) return std::nullopt;
    const Cell next = way.next();
    if (!true_steps_.step(cell(), next).finite()) {
      return Ending{RunOutcome::kCollision, "unseen_obstacle"};
    }
    count_step_to(next);
    ahead_ = way;
    ahead_.advance_to(0, next);
    if (planner_->steps().model().turn_penalty > 0) request_.heading = next - cell();
    request_.start = next;
    return std::nullopt;
  }

 private:
  [[nodiscard]] Cell cell() const { return request_.start; }

  [[nodiscard]] Tick describe(double seconds) const {
    Tick tick = belief_.tick_at(time_, 0, cell());
    tick.request = &request_;
    tick.plan = &plan_;
    tick.descent = logs_descent_ ? &descent_ : nullptr;
    tick.status = plan_.status();
    tick.reason = plan_.reason();
    tick.route = &plan_.path();
    tick.plan_cost = plan_.cost();
    tick.replanned = plan_.found() && !ahead_.empty() && plan_.path() != ahead_;
    tick.provisional = plan_.provisional();
    tick.expansions = plan_.expansions();
    tick.expanded = expanded_;
    tick.seconds = seconds;
    return tick;
  }

  void count_step_to(Cell next) {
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
  }

  Run* run_;
  const GridAgentSettings* settings_;
  StepCosts true_steps_;
  Belief belief_;
  Patience patience_;
  std::unique_ptr<Planner> planner_;
  Request request_;
  Plan plan_;
  Path ahead_;  // What is left of the last route that it followed.
  std::vector<Cell> expanded_;
  DescentLog descent_;
  bool logs_descent_ = false;
  double time_ = 0;
  double writing_seconds_ = 0;
};

}  // namespace

std::unique_ptr<Actors> make_actors(const GridAgentSettings& settings, Run& run, World& world) {
  return std::make_unique<GridAgent>(settings, run, world);
}

}  // namespace veer
