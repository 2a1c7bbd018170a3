#include <algorithm>
#include <cmath>
#include <new>

#include <veer/core/error.hpp>
#include <veer/planners/planner.hpp>

namespace veer {
namespace {

void refuse_unsupported(const PlannerOptions& options, const Traits& traits) {
  const CostModel& costs = options.costs;
  if (costs.moves != Moves::kEight && !traits.all_moves) {
    throw Error("it supports only costs.moves: eight");
  }
  if (!costs.terrain.empty() && !traits.terrain) throw Error("it does not support costs.terrain");
  if ((costs.climb > 0 || costs.descent > 0) && !traits.altitude) {
    throw Error("it does not support costs.climb or costs.descent");
  }
  if (costs.turn_penalty > 0 && !traits.turns) {
    throw Error("it does not support costs.turn_penalty");
  }
  if (!options.limits.empty() && !traits.limits) {
    throw Error("it does not support limits; bounded_astar does");
  }
  if (!(options.heuristic_weight >= 0 && options.heuristic_weight <= 1000)) {
    throw Error("heuristic_weight must be from 0 to 1000");
  }
  if (options.give_up_after < 0) throw Error("give_up_after must not be negative");
  if (options.provisional) throw Error("for provisional answers, make it through a Registry");
}

template <class Test>
bool any_goal(const Request& request, Test test) {
  return test(request.goal) || std::ranges::any_of(request.other_goals, test);
}

}  // namespace

Planner::Planner(const Grid& grid, const PlannerOptions& options, const Traits& traits)
    : steps_(grid, options.costs), traits_(traits) {
  refuse_unsupported(options, traits);
}

Status Planner::plan(const Request& request, Plan& plan) {
  const auto clear_route = [&] {
    plan.path_.clear();
    plan.waypoints_.clear();
    plan.broken_limits_.clear();
  };
  clear_route();
  plan.open_stretch_.clear();
  plan.provisional_ = false;
  Search search(request, plan);
  Outcome outcome;
  try {
    outcome = validate_and_answer(search);
  } catch (const std::bad_alloc&) {
    outcome = Outcome::gave_up(Reason::kCapacity);
  }
  if (outcome.status == Status::kPending && request.stop.stop_requested()) {
    outcome = {Status::kCancelled, Reason::kStopRequested};
  }
  if (outcome.status != Status::kFound) clear_route();
  plan.status_ = outcome.status;
  plan.reason_ = outcome.reason;
  plan.cost_ = outcome.cost;
  plan.resolution_ = grid().frame().resolution();
  plan.expansions_ = search.work_ - search.other_work_;
  return outcome.status;
}

Outcome Planner::validate_and_answer(Search& search) {
  const Request& request = search.request();
  if (!grid().contains(request.start) ||
      any_goal(request, [&](Cell goal) { return !grid().contains(goal); })) {
    return {Status::kInvalid, Reason::kOutsideMap};
  }
  if (!request.other_goals.empty() && !traits_.several_goals) {
    return {Status::kInvalid, Reason::kUnsupported};
  }
  if (request.heading &&
      (*request.heading == Offset{} || unit_step(*request.heading) != *request.heading)) {
    return {Status::kInvalid, Reason::kBadHeading};
  }
  if (request.stop.stop_requested()) return Outcome::paused();
  if (!traits_.graded && steps_.model().weight > 0 && grid().has_graded_cells()) {
    return {Status::kInvalid, Reason::kUnsupported};
  }
  if (!steps_.open(request.start)) return {Status::kNoPath, Reason::kStartBlocked};
  if (!any_goal(request, [&](Cell goal) { return steps_.open(goal); })) {
    return {Status::kNoPath, Reason::kGoalBlocked};
  }
  if (any_goal(request, [&](Cell goal) { return goal == request.start; })) {
    search.path().extend_to(request.start);
    return Outcome::found(Cost{});
  }
  return answer(search);
}

}  // namespace veer
