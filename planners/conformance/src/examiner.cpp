#include "examiner.hpp"

#include <algorithm>
#include <utility>

#include "describe.hpp"

namespace veer::conformance {
namespace {

// A planner may finish a small piece of work after its budget has run out.
constexpr std::int64_t kBudgetOverrun = 32;

std::string answer_text(Status status, Reason reason) {
  return std::string(name_of(status)) + " (" + std::string(name_of(reason)) + ")";
}

bool is_among(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

Request request_for(const Ask& ask, std::vector<Cell>& expanded) {
  Request request{.start = ask.start,
                  .goal = ask.goal,
                  .budget = ask.budget,
                  .other_goals = ask.other_goals,
                  .heading = ask.heading,
                  .expanded = ask.show_expanded ? &expanded : nullptr};
  if (ask.stop == Stop::kNoToken) return request;
  // A token whose source is gone can never fire, and planners may then skip their checks.
  thread_local const std::stop_source never_fired;
  std::stop_source source = ask.stop == Stop::kFired ? std::stop_source() : never_fired;
  if (ask.stop == Stop::kFired) source.request_stop();
  request.stop = source.get_token();
  return request;
}

}  // namespace

void Truth::work_out(const Ask& ask, const Grid& grid, Reference& reference) {
  goals.assign(1, ask.goal);
  goals.insert(goals.end(), ask.other_goals.begin(), ask.other_goals.end());
  needs_search = false;
  if (!grid.contains(ask.start) ||
      !std::ranges::all_of(goals, [&](Cell goal) { return grid.contains(goal); })) {
    outcome = {Status::kInvalid, Reason::kOutsideMap};
  } else if (ask.stop == Stop::kFired) {
    outcome = {Status::kCancelled, Reason::kStopRequested};
  } else if (!reference.open(ask.start)) {
    outcome = {Status::kNoPath, Reason::kStartBlocked};
  } else if (std::ranges::none_of(goals, [&](Cell goal) { return reference.open(goal); })) {
    outcome = {Status::kNoPath, Reason::kGoalBlocked};
  } else {
    const Cost cost = reference.cheapest(ask.start, ask.heading, goals);
    outcome = cost.finite() ? Outcome::found(cost) : Outcome::walled_off();
    needs_search = !is_among(goals, ask.start);
  }
}

Examiner::Examiner(std::unique_ptr<Planner> planner, const PlannerOptions& options,
                   Reference& reference, Tally& tally)
    : planner_(std::move(planner)),
      fixed_capacity_(options.capacity != 0),
      accepts_provisional_(options.provisional),
      refuses_graded_(!traits().graded && options.costs.weight > 0),
      reference_(&reference),
      tally_(&tally) {}

std::string Examiner::examine(const Ask& ask, const Truth& truth) {
  const Request request = request_for(ask, expanded_);
  try {
    std::string fault = ask.once ? call(request) : resume_to_the_end(request);
    return fault.empty() ? judge(ask, truth) : fault;
  } catch (const std::exception& error) {
    return std::string("plan() threw: ") + error.what();
  }
}

std::string Examiner::call(const Request& request) {
  expanded_.clear();
  const Status status = planner_->plan(request, plan_);
  const Budget& budget = request.budget;
  if (status == Status::kPending && !budget.expansions && !budget.time) {
    return "it answered pending, but there was no budget";
  }
  if (plan_.provisional() && !(accepts_provisional_ && (budget.expansions || budget.time))) {
    return "its answer is provisional, but it had no budget or no leave to give one";
  }
  if (const Path& stretch = plan_.open_stretch();
      !stretch.empty() && (status != Status::kPending || stretch.start() != request.start ||
                           !reference_->cost_along(stretch.corners(), {}).finite())) {
    return "the open stretch " + text_of(stretch.corners()) + " is not a legal way from the start";
  }
  if (budget.expansions && plan_.expansions() > *budget.expansions + kBudgetOverrun) {
    return "it expanded " + std::to_string(plan_.expansions()) + " nodes on a budget of " +
           std::to_string(*budget.expansions);
  }
  if (!std::ranges::all_of(expanded_, [&](Cell cell) { return planner_->grid().contains(cell); })) {
    return "it listed an expanded cell that is outside the map";
  }
  return {};
}

std::string Examiner::resume_to_the_end(Request request) {
  // Far more than any search needs. An incomplete method has no such bound, so it gets a few slices
  // and then a call with no budget.
  const std::int64_t most_calls =
      traits().complete ? 20'000 + 400 * std::ssize(planner_->grid().cells()) : 200;
  for (std::int64_t calls = 0; calls < most_calls; ++calls) {
    std::string fault = call(request);
    if (!fault.empty() || (plan_.status() != Status::kPending && !plan_.provisional()))
      return fault;
  }
  if (traits().complete) {
    return "it is still pending after " + std::to_string(most_calls) + " calls on a fixed map";
  }
  request.budget = {};
  return call(request);
}

std::string Examiner::judge(const Ask& ask, const Truth& truth) {
  if (!plan_.found() && plan_.exact_cost().finite()) return "it gave a cost without a route";
  const bool unsupported =
      (!ask.other_goals.empty() && !traits().several_goals) ||
      (refuses_graded_ && ask.stop != Stop::kFired && reference_->has_graded_cell());
  if (unsupported && truth.outcome.status != Status::kInvalid) {
    return expect(Status::kInvalid, Reason::kUnsupported);
  }
  if (!truth.needs_search) {
    std::string fault = expect(truth.outcome.status, truth.outcome.reason);
    return fault.empty() && plan_.found() ? judge_route(ask, truth) : fault;
  }
  if (plan_.status() == Status::kPending) return expect(Status::kPending, Reason::kBudget);
  if (plan_.provisional() && plan_.status() == Status::kGaveUp) return {};
  return judge_search(ask, truth);
}

std::string Examiner::judge_search(const Ask& ask, const Truth& truth) {
  ++tally_->answers;
  if (truth.outcome.status == Status::kFound && !fixed_capacity_) {
    ++tally_->solvable;
    if (plan_.found()) ++tally_->solved;
  }
  if (plan_.found()) return judge_route(ask, truth);
  const bool may_give_up = plan_.reason() == Reason::kCapacity
                               ? fixed_capacity_
                               : !traits().complete && plan_.reason() != Reason::kNone;
  if (plan_.status() == Status::kGaveUp && may_give_up) {
    ++tally_->gave_up;
    return {};
  }
  return expect(truth.outcome.status, truth.outcome.reason);
}

std::string Examiner::judge_route(const Ask& ask, const Truth& truth) {
  const Path& path = plan_.path();
  if (path.empty()) return "it answered found, but the path is empty";
  const auto route = [&] { return "the route " + text_of(path.corners()); };
  if (path.start() != ask.start) return route() + " does not begin at the start";
  if (!is_among(truth.goals, path.end())) return route() + " does not end at a goal";
  const Cost cost = reference_->cost_along(path.corners(), ask.heading);
  if (!cost.finite()) return route() + " is not legal";
  if (cost != plan_.exact_cost()) {
    return route() + " costs " + text_of(cost) + ", but it said " + text_of(plan_.exact_cost());
  }
  if (cost < truth.outcome.cost ||
      (traits().exact && !plan_.provisional() && cost != truth.outcome.cost)) {
    return route() + " costs " + text_of(cost) + ", but the cheapest costs " +
           text_of(truth.outcome.cost);
  }
  const std::span<const Cell> waypoints = plan_.waypoints();
  if (!waypoints.empty() && (waypoints.front() != path.start() || waypoints.back() != path.end())) {
    return "the waypoints " + text_of(waypoints) + " do not join the ends of " + route();
  }
  return expect(Status::kFound, Reason::kNone);
}

std::string Examiner::expect(Status status, Reason reason) const {
  if (plan_.status() == status && plan_.reason() == reason) return {};
  return "it answered " + answer_text(plan_.status(), plan_.reason()) +
         ", but the right answer is " + answer_text(status, reason);
}

}  // namespace veer::conformance
