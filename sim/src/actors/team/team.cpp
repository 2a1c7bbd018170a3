#include "actors/team/team.hpp"

#include <algorithm>
#include <functional>
#include <numbers>
#include <numeric>
#include <utility>

#include <veer/core/error.hpp>

#include "actors/grid/belief.hpp"
#include "actors/grid/patience.hpp"
#include "actors/team/arrival_bound.hpp"
#include "actors/team/ferry_dispatcher.hpp"
#include "actors/team/formation_dispatcher.hpp"
#include "actors/team/group_dispatcher.hpp"
#include "planners/search/state_table.hpp"
#include "run/stopwatch.hpp"

namespace veer {
namespace {

class Team final : public Actors {
 public:
  using DispatcherFactory = std::function<std::unique_ptr<Dispatcher>(const Grid&)>;

  Team(Run& run, const World& world, Arrival arrival, const DispatcherFactory& make_dispatcher)
      : run_(&run),
        world_(&world),
        arrival_(arrival),
        belief_(run.scenario(), world),
        patience_(run.scenario().limits.patience) {
    const PlannerSettings& planner = run.scenario().planner;
    static_cast<void>(run.registry().find(planner.name));
    if (planner.name != PlannerSettings().name && !run.scenario().is<FormationSettings>()) {
      run.warn("groups and ferries have searches of their own, and ignore the planner '" +
               planner.name + "'");
    }
    if (!planner.options.limits.empty()) throw Error("planner.limits apply only to a lone agent");
    for (const GridAgentSettings& agent : run.scenario().agents()) {
      present_.push_back(cells_.size());
      cells_.push_back(agent.start);
      true_steps_.emplace_back(world.grid(), agent.costs);
    }
    last_moves_.resize(cells_.size());
    if (run.scenario().is<GroupSettings>())
      run.count_group({.sum_of_arrivals_bound = least_sum_of_arrivals(run)});
    run.count_setup(seconds_taken([&] { dispatcher_ = make_dispatcher(belief_.costs()); }));
  }

  [[nodiscard]] double time() const override { return time_; }

  std::span<const Cell> occupied() override {
    occupied_.clear();
    for (const std::size_t agent : present_) occupied_.push_back(cells_[agent]);
    return occupied_;
  }

  void sense() override {
    belief_.begin_tick();
    for (const std::size_t agent : present_) seconds_ += belief_.look(agent, cells_[agent]);
  }

  std::optional<Ending> decide() override {
    orders_.assign(cells_.size(), {});
    std::int64_t expansions = 0;
    seconds_ += seconds_taken([&] {
      belief_.absorb();
      expansions = dispatcher_->dispatch(cells_, orders_);
    });
    std::erase_if(present_, [&](std::size_t agent) { return orders_[agent].has_left; });
    // The team plans as one, so the first of its ticks carries all the work.
    for (const std::size_t agent : present_) {
      report(agent, std::exchange(expansions, 0), std::exchange(seconds_, 0));
    }
    if (std::ranges::all_of(present_, [&](std::size_t agent) { return orders_[agent].arrived; })) {
      count_arrivals();
      return Ending{RunOutcome::kReached};
    }
    return patience_.ending(progress());
  }

  // Nobody moves if one would hit another or something unseen.
  std::optional<Ending> act() override {
    if (const std::string_view cause = collision(); !cause.empty()) {
      return Ending{RunOutcome::kCollision, cause};
    }
    const double resolution = world_->grid().frame().resolution();
    for (const std::size_t agent : present_) {
      const Order& order = orders_[agent];
      const Offset step = order.next - std::exchange(cells_[agent], order.next);
      if (step == Offset{} || (order.carried && order.price == Cost{})) continue;
      last_moves_[agent] = static_cast<std::int64_t>(time_) + 1;
      const double length = step.dx != 0 && step.dy != 0 ? std::numbers::sqrt2 : 1;
      run_->count_step(length * resolution, order.price.cells() * resolution);
    }
    ++time_;
    return std::nullopt;
  }

 private:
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

  void report(std::size_t agent, std::int64_t expansions, double seconds) {
    const Order& order = orders_[agent];
    Tick tick = belief_.tick_at(time_, agent, cells_[agent]);
    tick.state = order.state;
    tick.status = order.outcome.status;
    tick.reason = order.outcome.reason;
    tick.route = &order.route;
    tick.plan_cost = order.outcome.cost.cells() * world_->grid().frame().resolution();
    tick.replanned = order.replanned;
    tick.expansions = expansions;
    tick.seconds = seconds;
    run_->report(tick);
  }

  void count_arrivals() {
    std::optional<GroupMeasures> group = run_->result().group;
    if (!group) return;
    group->makespan = std::ranges::max(last_moves_);
    group->sum_of_arrivals = std::reduce(last_moves_.begin(), last_moves_.end());
    run_->count_group(*group);
  }

  // Empty if every move is safe.
  [[nodiscard]] std::string_view collision() {
    const Grid& grid = world_->grid();
    bound_for_.clear();
    for (const std::size_t agent : present_) {
      const Order& order = orders_[agent];
      const Cell from = cells_[agent];
      if (from != order.next && !true_steps_[agent].step(from, order.next).finite())
        return "unseen_obstacle";
      // One that leaves at its goal is gone before this step ends.
      if (order.carried || (order.arrived && arrival_ == Arrival::kLeave)) continue;
      const auto earlier_goes = [&](Cell before, Cell after) {
        const NodeId other = bound_for_.find(grid.index_of(after));
        return other != kNoNode && cells_[other] == before;
      };
      if (bound_for_.find(grid.index_of(order.next)) != kNoNode ||
          meets_on_the_way(from, order.next, earlier_goes)) {
        return "hit_agent";
      }
      bound_for_.set(grid.index_of(order.next), static_cast<NodeId>(agent));
    }
    return {};
  }

  Run* run_;
  const World* world_;
  Arrival arrival_;
  Belief belief_;
  Patience patience_;
  std::unique_ptr<Dispatcher> dispatcher_;
  double time_ = 0;
  double seconds_ = 0;  // Of planning in this tick.
  // For each agent.
  std::vector<Cell> cells_;
  std::vector<StepCosts> true_steps_;
  std::vector<Order> orders_;
  std::vector<std::int64_t> last_moves_;  // When they ended.
  std::vector<std::size_t> present_;      // The agents that have not left the map.
  std::vector<Cell> occupied_;            // Their cells.
  StateTable bound_for_;                  // Who goes to each cell in this tick.
};

}  // namespace

std::unique_ptr<Actors> make_actors(const GroupSettings& group, Run& run, World& world) {
  return std::make_unique<Team>(run, world, group.arrival, [&](const Grid& grid) {
    if (const Budget& budget = run.scenario().planner.budget; budget.time || budget.expansions) {
      throw Error("planner.budget does not apply to a group, which must settle every tick's moves");
    }
    std::vector<GroupMember> members;
    for (const GridAgentSettings& agent : group.agents) {
      members.push_back({agent.start, agent.goals, agent.costs, agent.heading, agent.priority});
    }
    return make_group_dispatcher(run, grid, std::move(members), group.arrival);
  });
}

std::unique_ptr<Actors> make_actors(const FormationSettings& formation, Run& run, World& world) {
  return std::make_unique<Team>(run, world, Arrival::kStay, [&](const Grid& grid) {
    return make_formation_dispatcher(formation, run, grid);
  });
}

std::unique_ptr<Actors> make_actors(const FerrySettings& ferry, Run& run, World& world) {
  return std::make_unique<Team>(run, world, Arrival::kStay, [&](const Grid& grid) {
    return make_ferry_dispatcher(ferry, run, grid);
  });
}

}  // namespace veer
