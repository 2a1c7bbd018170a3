#include "actors/team/ferry_dispatcher.hpp"

#include "planners/group/ferry/ferry_search.hpp"
#include "planners/search/standalone_search.hpp"

namespace veer {
namespace {

std::string_view travellers_state(FerryState now, FerryState next) {
  if (now.aboard()) return next.aboard() ? "riding" : "landing";
  if (next.aboard()) return "boarding";
  return now.traveller == next.traveller ? "waiting" : "walking";
}

class FerryDispatcher final : public Dispatcher {
 public:
  FerryDispatcher(const Run& run, const Grid& grid, const FerrySettings& ferry)
      : run_(&run),
        search_(grid, run.scenario().planner.options, ferry.rules, ferry.agents.front().goals) {}

  std::int64_t dispatch(std::span<const Cell> cells, std::span<Order> orders) override {
    const FerryState now{cells[0], cells[1]};
    Order& traveller = orders[0];
    Order& ferry = orders[1];
    StandaloneSearch work(run_->scenario().planner.budget, run_->stop());
    traveller.outcome = ferry.outcome = search_.plan(now, work.search());
    const FerryState next =
        traveller.outcome.status == Status::kFound ? follow_itinerary(traveller, ferry) : now;

    traveller.next = next.traveller;
    traveller.carried = now.aboard() || next.aboard();
    traveller.state = traveller.arrived ? "arrived" : travellers_state(now, next);
    ferry.next = next.ferry;
    ferry.state = now.ferry == next.ferry ? "waiting" : "sailing";
    (now.ferry == next.ferry ? traveller : ferry).price = search_.moves().tick(now, next);
    return work.expansions();
  }

 private:
  // Writes the routes, and returns where the two go next.
  FerryState follow_itinerary(Order& traveller, Order& ferry) {
    const std::vector<FerryState>& itinerary = search_.itinerary();
    for (const FerryState state : itinerary) {
      traveller.route.extend_to(state.traveller);
      ferry.route.extend_to(state.ferry);
    }
    traveller.arrived = ferry.arrived = itinerary.size() == 1;
    traveller.replanned = !ahead_.empty() && itinerary != ahead_;
    ahead_.assign(itinerary.begin() + (traveller.arrived ? 0 : 1), itinerary.end());
    return ahead_.front();
  }

  const Run* run_;
  FerrySearch search_;
  std::vector<FerryState> ahead_;  // What is left of the last itinerary that they followed.
};

}  // namespace

std::unique_ptr<Dispatcher> make_ferry_dispatcher(const FerrySettings& ferry, const Run& run,
                                                  const Grid& grid) {
  return std::make_unique<FerryDispatcher>(run, grid, ferry);
}

}  // namespace veer
