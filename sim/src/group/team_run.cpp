#include "group/team_run.hpp"

#include <algorithm>
#include <memory>
#include <numbers>
#include <utility>

#include <veer/core/error.hpp>

#include "group/ferry_dispatcher.hpp"
#include "group/formation_dispatcher.hpp"
#include "group/group_dispatcher.hpp"
#include "group/shared_belief.hpp"
#include "run/patience.hpp"
#include "run/stopwatch.hpp"

namespace veer {
namespace {

std::unique_ptr<Dispatcher> make_dispatcher(const Run& run, const Grid& grid) {
  const Scenario& scenario = run.scenario();
  const PlannerSettings& planner = scenario.planner;
  static_cast<void>(run.registry().find(planner.name));
  if (!planner.options.limits.empty()) throw Error("planner.limits apply only to a lone agent");
  if (scenario.ferry) return make_ferry_dispatcher(run, grid);
  if (!scenario.formation.empty()) return make_formation_dispatcher(run, grid);
  if (planner.budget.time || planner.budget.expansions) {
    throw Error("planner.budget does not apply to a group, which must settle every tick's moves");
  }
  std::vector<GroupMember> members;
  for (const GridAgentSettings& agent : scenario.agents) {
    members.push_back({agent.start, agent.goals, agent.costs, agent.heading, agent.priority});
  }
  return make_group_dispatcher(run, grid, std::move(members));
}

class Team {
 public:
  explicit Team(Run& run) : run_(&run), world_(run.scenario()), belief_(run.scenario(), world_) {
    for (const GridAgentSettings& agent : run.scenario().agents) {
      present_.push_back(cells_.size());
      cells_.push_back(agent.start);
      true_steps_.emplace_back(world_.grid(), agent.costs);
    }
    run.count_setup(seconds_taken([&] { dispatcher_ = make_dispatcher(run, belief_.costs()); }));
  }

  // Moves the world on, senses, plans and reports.
  void tick(double time) {
    std::vector<Cell> occupied;
    for (const std::size_t agent : present_) occupied.push_back(cells_[agent]);
    world_.advance(time, occupied);
    belief_.begin_tick();
    double seconds = 0;
    for (const std::size_t agent : present_) seconds += belief_.look(agent, cells_[agent]);

    orders_.assign(cells_.size(), {});
    std::int64_t expansions = 0;
    seconds += seconds_taken([&] {
      belief_.absorb();
      expansions = dispatcher_->dispatch(cells_, orders_);
    });
    std::erase_if(present_, [&](std::size_t agent) { return orders_[agent].has_left; });
    // The team plans as one, so the first of its ticks carries all the work.
    for (const std::size_t agent : present_) {
      report(time, agent, std::exchange(expansions, 0), std::exchange(seconds, 0));
    }
  }

  [[nodiscard]] bool arrived() const {
    return std::ranges::all_of(present_, [&](std::size_t agent) { return orders_[agent].arrived; });
  }

  // Found while anyone moves, or everyone has a route. Else what holds the team up: a proof that
  // one has no route counts before all else.
  [[nodiscard]] Outcome progress() const {
    Outcome worst = Outcome::found({});
    for (const std::size_t agent : present_) {
      const Order& order = orders_[agent];
      if (order.next != cells_[agent]) return Outcome::found({});
      if (order.outcome.status != Status::kFound && worst.status != Status::kNoPath)
        worst = order.outcome;
    }
    return worst;
  }

  // Returns false, and nobody moves, if one would hit another or something unseen.
  bool move() {
    if (std::ranges::any_of(present_, [&](std::size_t agent) { return collides(agent); }))
      return false;
    const double resolution = world_.grid().frame().resolution();
    for (const std::size_t agent : present_) {
      const Order& order = orders_[agent];
      const Offset step = order.next - std::exchange(cells_[agent], order.next);
      if (step == Offset{} || (order.carried && order.price == Cost{})) continue;
      const double length = step.dx != 0 && step.dy != 0 ? std::numbers::sqrt2 : 1;
      run_->count_step(length * resolution, order.price.cells() * resolution);
    }
    return true;
  }

 private:
  void report(double time, std::size_t agent, std::int64_t expansions, double seconds) {
    const Order& order = orders_[agent];
    Tick tick = belief_.tick_at(time, agent, cells_[agent]);
    tick.state = order.state;
    tick.status = order.outcome.status;
    tick.reason = order.outcome.reason;
    tick.route = &order.route;
    tick.plan_cost = order.outcome.cost.cells() * world_.grid().frame().resolution();
    tick.replanned = order.replanned;
    tick.expansions = expansions;
    tick.seconds = seconds;
    run_->report(tick);
  }

  [[nodiscard]] bool collides(std::size_t agent) const {
    const Cell from = cells_[agent];
    const Cell to = orders_[agent].next;
    if (from == to) return false;
    if (!true_steps_[agent].step(from, to).finite()) return true;
    return !orders_[agent].carried && std::ranges::any_of(present_, [&](std::size_t other) {
      const Order& theirs = orders_[other];
      // One that leaves at its goal is gone before this step ends.
      const bool leaving = theirs.arrived && run_->scenario().arrival == Arrival::kLeave;
      if (other == agent || theirs.carried || leaving) return false;
      return theirs.next == to || meets_on_the_way(from, to, [&](Cell before, Cell after) {
               return cells_[other] == before && theirs.next == after;
             });
    });
  }

  Run* run_;
  World world_;
  SharedBelief belief_;
  std::unique_ptr<Dispatcher> dispatcher_;
  // For each agent.
  std::vector<Cell> cells_;
  std::vector<StepCosts> true_steps_;
  std::vector<Order> orders_;
  std::vector<std::size_t> present_;  // The agents that have not left the map.
};

}  // namespace

RunResult run_team(Run& run) {
  const RunLimits& limits = run.scenario().limits;
  Team team(run);
  Patience patience(limits.patience);

  for (double time = 0;; ++time) {
    team.tick(time);

    if (team.arrived()) return run.finish(RunOutcome::kReached);
    if (const Outcome progress = team.progress(); patience.runs_out(progress.status)) {
      RunResult result = run.finish(Patience::outcome(progress.status));
      result.reason = progress.reason;
      return result;
    }
    if (time >= limits.time) return run.finish(RunOutcome::kTimeout);
    if (!team.move()) return run.finish(RunOutcome::kCollision);
  }
}

}  // namespace veer
