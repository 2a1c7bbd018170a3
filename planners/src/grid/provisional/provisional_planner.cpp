// Keeps any planner from starving. The planner works on a copy of the grid, and while its search is
// pending both that copy and the question are held still, so the search ends in as many calls as on
// a still map. An answer to the present question on the present map is passed on as it is. An older
// one becomes the standby route, which is joined to the present start and mended round small
// obstacles, and is handed out as provisional for as long as it is legal.

#include "grid/provisional/provisional_planner.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <veer/core/error.hpp>

#include "grid/provisional/standby_route.hpp"
#include "grid/provisional/still_copy.hpp"
#include "planners/grid/descent_log.hpp"

namespace veer {

class ProvisionalPlanner final : public Planner, public LogsDescent {
 public:
  ProvisionalPlanner(const Grid& grid, const PlannerOptions& options,
                     std::unique_ptr<StillCopy> copy, std::unique_ptr<Planner> inner)
      : Planner(grid, options, inner->traits()),
        copy_(std::move(copy)),
        inner_(std::move(inner)),
        standby_(steps(), options.capacity),
        limited_(!options.limits.empty()) {
    other_goals_.reserve(traits().several_goals ? options.capacity : 0);
    standby_broken_limits_.reserve(2);
  }

  bool log_to(DescentLog& log) override { return log_descent(*inner_, log); }

 private:
  Outcome answer(Search& search) override {
    const Request& request = search.request();
    note_goals(request);
    standby_.advance_to(request.start);
    // A call with no budget can afford the exact answer, and has no use for an older one.
    if (!request.budget.time && !request.budget.expansions && !is_current(request)) asking_ = false;
    Outcome failure = Outcome::paused();
    if (asking_ && !is_current(request)) {
      mend_every_other_call(search);
      const Outcome outcome = search.may_work() ? ask_inner(search) : Outcome::paused();
      if (outcome.status == Status::kFound) {
        if (standby_.consider(search.path(), request.start, request.heading)) {
          standby_broken_limits_ = search.broken_limits();
        }
        standby_.mend(search);
      } else if (outcome.status != Status::kPending) {
        // What was proved on an earlier map is not proved on this one.
        failure = Outcome::gave_up(outcome.reason);
      }
      if (asking_ || !search.may_work()) return answer_from_standby(search, failure);
    }
    if (!asking_) hold(request);
    const Outcome outcome = ask_inner(search);
    if (outcome.status == Status::kPending) return answer_from_standby(search, failure);
    standby_.keep(search.path());
    if (outcome.status != Status::kFound) standby_.drop();
    standby_broken_limits_ = search.broken_limits();
    return outcome;
  }

  void note_goals(const Request& request) {
    if (!copy_->reshaped() && request.goal == held_.goal &&
        std::ranges::equal(request.other_goals, other_goals_)) {
      return;
    }
    held_.goal = request.goal;
    other_goals_.assign(request.other_goals.begin(), request.other_goals.end());
    asking_ = false;
    standby_.drop();
  }

  [[nodiscard]] bool is_current(const Request& request) const {
    return copy_->caught_up() && request.start == held_.start &&
           (request.heading == held_.heading || steps().model().turn_penalty == 0) &&
           (request.used == held_.used || !limited_);
  }

  void hold(const Request& request) {
    copy_->catch_up();
    held_.start = request.start;
    held_.heading = request.heading;
    held_.used = request.used;
  }

  // So the search has at least half of the budget, however much there is to mend.
  void mend_every_other_call(Search& search) {
    if (mends_next_) standby_.mend(search);
    mends_next_ = search.may_work() || !mends_next_;
  }

  // Puts the held question, on this call's budget.
  Outcome ask_inner(Search& search) {
    const Request& asked = search.request();
    Request question = asked;
    question.start = held_.start;
    question.heading = held_.heading;
    question.used = held_.used;
    clear_output(search);
    asking_ = false;
    search.request_ = &question;
    const Outcome outcome = inner_->validate_and_answer(search);
    search.request_ = &asked;
    asking_ = outcome.status == Status::kPending;
    return outcome;
  }

  Outcome answer_from_standby(Search& search, Outcome otherwise) {
    clear_output(search);
    if (search.request().stop.stop_requested()) return Outcome::paused();
    const Cost cost = steps().along(standby_.path(), search.request().heading);
    if (!cost.finite()) {
      search.plan_->provisional_ = otherwise.status != Status::kPending;
      if (search.plan_->provisional_) standby_.drop();
      standby_.write_open_stretch(search.plan_->open_stretch_);
      return otherwise;
    }
    search.path() = standby_.path();
    search.broken_limits() = standby_broken_limits_;
    search.plan_->provisional_ = true;
    return Outcome::found(cost);
  }

  static void clear_output(Search& search) {
    search.path().clear();
    search.waypoints().clear();
    search.broken_limits().clear();
  }

  std::unique_ptr<StillCopy> copy_;
  std::unique_ptr<Planner> inner_;
  StandbyRoute standby_;
  std::vector<Resource> standby_broken_limits_;
  Request held_;
  std::vector<Cell> other_goals_;
  bool limited_;
  bool asking_ = false;  // The inner planner has a pending search for the held question.
  bool mends_next_ = true;
};

std::unique_ptr<Planner> make_provisional(const Registry::Factory& factory, const Grid& grid,
                                          PlannerOptions options) {
  options.provisional = false;
  auto copy = std::make_unique<StillCopy>(grid);
  std::unique_ptr<Planner> inner = factory ? factory(copy->grid(), options) : nullptr;
  if (!inner) throw Error("the factory made no planner");
  return std::make_unique<ProvisionalPlanner>(grid, options, std::move(copy), std::move(inner));
}

}  // namespace veer
