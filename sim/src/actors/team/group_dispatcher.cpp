#include "actors/team/group_dispatcher.hpp"

#include <utility>

#include "planners/search/standalone_search.hpp"

namespace veer {
namespace {

class GroupDispatcher final : public Dispatcher {
 public:
  GroupDispatcher(const Run& run, const Grid& grid, std::vector<GroupMember> members,
                  Arrival arrival)
      : run_(&run), coordinator_(grid, std::move(members), arrival, run.scenario().seed) {}

  std::int64_t dispatch(std::span<const Cell> /*cells*/, std::span<Order> orders) override {
    if (std::exchange(has_begun_, true)) coordinator_.advance();
    StandaloneSearch work({}, run_->stop());
    coordinator_.plan(work.search());
    for (AgentId agent = 0; agent < std::ssize(orders); ++agent) write_order(agent, orders[agent]);
    return work.expansions();
  }

 private:
  void write_order(AgentId agent, Order& order) const {
    order.has_left = coordinator_.has_left(agent);
    if (order.has_left) return;
    const Schedule& schedule = coordinator_.schedule(agent);
    order.outcome = coordinator_.outcome(agent);
    order.next = schedule[schedule.size() > 1 ? 1 : 0];
    order.price = coordinator_.price_of_next_move(agent);
    order.replanned = coordinator_.replanned(agent);
    if (order.outcome.status == Status::kFound) {
      order.route = path_through(schedule);
      order.arrived = schedule.size() == 1;
    }
    order.state = order.arrived ? "arrived" : order.next == schedule.front() ? "waiting" : "moving";
  }

  const Run* run_;
  Coordinator coordinator_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<Dispatcher> make_group_dispatcher(const Run& run, const Grid& grid,
                                                  std::vector<GroupMember> members,
                                                  Arrival arrival) {
  return std::make_unique<GroupDispatcher>(run, grid, std::move(members), arrival);
}

}  // namespace veer
