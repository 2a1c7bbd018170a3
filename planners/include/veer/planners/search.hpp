#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <vector>

#include <veer/planners/plan.hpp>
#include <veer/planners/request.hpp>

namespace veer {

/// What a planner concludes from one call.
struct Outcome {
  Status status = Status::kPending;
  Reason reason = Reason::kBudget;
  Cost cost = Cost::infinite();

  /// Search::path() holds the route, and `total` is its cost.
  [[nodiscard]] static constexpr Outcome found(Cost total) {
    return {Status::kFound, Reason::kNone, total};
  }
  /// Proved: no route reaches a goal.
  [[nodiscard]] static constexpr Outcome walled_off() {
    return {Status::kNoPath, Reason::kWalledOff};
  }
  /// No route was found, but one may exist.
  [[nodiscard]] static constexpr Outcome gave_up(Reason why) { return {Status::kGaveUp, why}; }
  /// Search::may_work() said no. It becomes pending or cancelled, whichever was the cause.
  [[nodiscard]] static constexpr Outcome paused() { return {}; }
};

/// One call of Planner::plan(), as the planner sees it: the request, the budget and the output.
/// It belongs to the calling thread, and lasts for that call only.
class Search {
 public:
  [[nodiscard]] const Request& request() const { return *request_; }

  /// Ask before each piece of work; if false, keep your state and return Outcome::paused().
  /// It costs one comparison, and looks at the clock and the stop token now and then.
  [[nodiscard]] bool may_work() { return work_ < next_check_ || check_budget(); }
  /// Counts one expansion.
  void count_expansion(Cell cell) {
    count_expansion();
    if (request_->expanded != nullptr) request_->expanded->push_back(cell);
  }
  /// Counts one expansion without showing it. Use it only while Request::expanded is null, or for
  /// a node that has no cell.
  void count_expansion() { ++work_; }
  /// Charges the budget for other work, in units of about one expansion.
  void count_work(std::int64_t units) {
    work_ += units;
    other_work_ += units;
  }
  /// Expansions and other work so far in this call.
  [[nodiscard]] std::int64_t work() const { return work_; }

  // The output. All three are empty when the call begins.
  [[nodiscard]] Path& path() { return plan_->path_; }
  [[nodiscard]] std::vector<Cell>& waypoints() { return plan_->waypoints_; }
  [[nodiscard]] std::vector<Resource>& broken_limits() { return plan_->broken_limits_; }

 private:
  friend class Planner;
  friend class ProvisionalPlanner;
  friend class StandaloneSearch;
  friend class WorkSlice;

  Search(const Request& request, Plan& plan);
  bool check_budget();
  void schedule_check();

  const Request* request_;
  Plan* plan_;
  std::int64_t work_ = 0;
  std::int64_t other_work_ = 0;
  std::int64_t next_check_ = 0;
  std::int64_t slice_end_ = std::numeric_limits<std::int64_t>::max();
  std::chrono::steady_clock::time_point began_;
};

}  // namespace veer
