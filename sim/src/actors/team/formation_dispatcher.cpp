// A formation marches behind its leader, which follows the scenario's planner and waits for
// stragglers while they gain on it. At the end, or if followers block the leader, the agents become
// an ordinary group whose goals are their last places.

#include "actors/team/formation_dispatcher.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "actors/team/group_dispatcher.hpp"
#include "planners/group/formation.hpp"
#include "planners/group/joint_step.hpp"
#include "run/refusal.hpp"

namespace veer {
namespace {

// How long the leader waits for followers that come no nearer, or pushes at ones that cannot move.
constexpr int kFruitlessTicks = 2;

class FormationDispatcher final : public Dispatcher {
 public:
  FormationDispatcher(const FormationSettings& formation, const Run& run, const Grid& grid)
      : run_(&run),
        scenario_(&run.scenario()),
        formation_(&formation),
        leader_(run.registry().make(scenario_->planner.name, grid, scenario_->planner.options)),
        followers_(make_planner("astar", grid, {.costs = scenario_->planner.options.costs})),
        joint_(grid),
        cursor_(grid),
        headings_(formation_->agents.size(), formation_->agents.front().heading),
        in_order_(formation_->agents.size()) {
    std::iota(in_order_.begin(), in_order_.end(), 0);
    std::ranges::stable_sort(in_order_, {}, [&](AgentId agent) {
      return agent == 0 ? -1 : formation_->places[agent - 1].behind;
    });
  }

  std::int64_t dispatch(std::span<const Cell> cells, std::span<Order> orders) override {
    expansions_ = 0;
    if (!group_) {
      const bool has_route = plan_for_leader(cells[0], orders[0]);
      if (!has_route) {
        halt(cells, orders);
      } else if (ahead_.size() > 1 && blocked_ticks_ <= kFruitlessTicks) {
        march(cells, orders);
      } else {
        regroup(cells);
      }
    } else if (!cursor_.caught_up()) {
      regroup(cells);
    }
    if (!group_) return expansions_;
    orders[0] = {};
    return expansions_ + group_->dispatch(cells, orders);
  }

 private:
  [[nodiscard]] const StepCosts& steps() const { return followers_->steps(); }

  void ask(Planner& planner, const Request& request, Order& order) {
    planner.plan(request, plan_);
    throw_if_refused(scenario_->planner.name, planner, request, plan_);
    expansions_ += plan_.expansions();
    order.outcome = {plan_.status(), plan_.reason(), plan_.exact_cost()};
    order.route = plan_.path();
  }

  bool plan_for_leader(Cell cell, Order& order) {
    const std::span<const Cell> goals = formation_->agents.front().goals;
    ask(*leader_,
        {.start = cell,
         .goal = goals.front(),
         .budget = scenario_->planner.budget,
         .stop = run_->stop(),
         .other_goals = goals.subspan(1),
         .heading = headings_[0]},
        order);
    if (order.route.empty()) return false;
    const std::vector<Cell> route = order.route.cells();
    if (ahead_.empty()) imagine_trail(route);
    order.replanned = !ahead_.empty() && route != ahead_;
    ahead_ = route;
    return true;
  }

  // Followers need a track to stand on before the leader has made one.
  void imagine_trail(const std::vector<Cell>& route) {
    const Offset back = route.size() > 1 ? route[0] - route[1] : Offset{-1, 0};
    for (Cell at = route[0]; steps().step(at, at + back).finite(); at = at + back)
      trail_.push_back(at + back);
    std::ranges::reverse(trail_);
  }

  // The cell of every agent when the leader has gone `further` steps along its route.
  [[nodiscard]] std::vector<Cell> places_after(std::size_t further) const {
    std::vector<Cell> track = trail_;
    track.insert(track.end(), ahead_.begin(), ahead_.end());
    std::vector<Cell> places =
        formation_cells(steps(), track, trail_.size() + further, formation_->places);
    places.insert(places.begin(), ahead_[further]);
    return places;
  }

  static void halt(std::span<const Cell> cells, std::span<Order> orders) {
    for (std::size_t agent = 0; agent < cells.size(); ++agent) {
      orders[agent].outcome = orders[0].outcome;
      orders[agent].next = cells[agent];
      orders[agent].state = "waiting";
    }
  }

  void march(std::span<const Cell> cells, std::span<Order> orders) {
    const std::vector<Cell> places = places_after(1);
    for (std::size_t agent = 1; agent < cells.size(); ++agent) {
      ask(*followers_, {.start = cells[agent], .goal = places[agent], .stop = run_->stop()},
          orders[agent]);
    }
    const bool waits = leader_should_wait(orders.subspan(1));
    const auto wishes = [&](AgentId agent) -> JointStep::Wish {
      if (agent != 0) return {followers_wishes(cells[agent], places[agent], orders[agent].route)};
      return {{waits ? cells[0] : places[0], cells[0]}};
    };
    const std::vector<Cell> next = joint_.decide(cells, in_order_, wishes).value();
    for (std::size_t agent = 0; agent < cells.size(); ++agent)
      send(agent, cells[agent], next[agent], orders[agent]);

    if (next[0] != cells[0]) {
      trail_.push_back(cells[0]);
      ahead_.erase(ahead_.begin());
      least_lag_ = std::numeric_limits<std::size_t>::max();
      blocked_ticks_ = 0;
    } else if (!waits) {
      ++blocked_ticks_;
    }
  }

  bool leader_should_wait(std::span<const Order> followers) {
    // The steps that they would still have to go after this tick's.
    std::size_t lag = 0;
    for (const Order& order : followers)
      lag += std::max<std::size_t>(order.route.cells().size(), 2) - 2;
    ticks_without_gain_ = lag < least_lag_ ? 0 : ticks_without_gain_ + 1;
    least_lag_ = std::min(least_lag_, lag);
    return lag > 0 && ticks_without_gain_ < kFruitlessTicks;
  }

  [[nodiscard]] std::vector<Cell> followers_wishes(Cell cell, Cell place, const Path& route) const {
    const Cell best = route.empty() ? cell : route.next();
    std::vector<Cell> wishes = cells_within_a_step(steps(), cell);
    std::ranges::stable_sort(wishes, {}, [&](Cell to) {
      return std::pair(to != best, steps().lower_bound(place - to));
    });
    return wishes;
  }

  void send(std::size_t agent, Cell from, Cell to, Order& order) {
    order.next = to;
    order.state = from == to ? "waiting" : "moving";
    if (from == to) return;
    order.price = price_of_move(steps(), from, to, headings_[agent]);
    if (steps().model().turn_penalty > 0) headings_[agent] = to - from;
  }

  void regroup(std::span<const Cell> cells) {
    cursor_.skip_all();
    const std::vector<Cell> places = places_after(ahead_.size() - 1);
    if (places == last_places_) return;
    last_places_ = places;
    std::vector<GroupMember> members;
    for (std::size_t agent = 0; agent < cells.size(); ++agent) {
      members.push_back({cells[agent], {places[agent]}, steps().model(), headings_[agent]});
    }
    group_ = make_group_dispatcher(*run_, steps().grid(), std::move(members), Arrival::kStay);
  }

  const Run* run_;
  const Scenario* scenario_;
  const FormationSettings* formation_;
  std::unique_ptr<Planner> leader_;
  std::unique_ptr<Planner> followers_;
  Plan plan_;
  JointStep joint_;
  ChangeCursor cursor_;
  std::vector<std::optional<Offset>> headings_;
  std::vector<AgentId> in_order_;  // From the front of the formation to its back.
  std::int64_t expansions_ = 0;

  std::vector<Cell> trail_;  // The cells that the leader has left.
  std::vector<Cell> ahead_;  // Its route, from its own cell.
  std::size_t least_lag_ = std::numeric_limits<std::size_t>::max();  // Since it last moved.
  int ticks_without_gain_ = 0;
  int blocked_ticks_ = 0;

  std::vector<Cell> last_places_;
  std::unique_ptr<Dispatcher> group_;
};

}  // namespace

std::unique_ptr<Dispatcher> make_formation_dispatcher(const FormationSettings& formation,
                                                      const Run& run, const Grid& grid) {
  return std::make_unique<FormationDispatcher>(formation, run, grid);
}

}  // namespace veer
