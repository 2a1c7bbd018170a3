#include <algorithm>
#include <limits>

#include <veer/planners/search.hpp>

namespace veer {

Search::Search(const Request& request, Plan& plan) : request_(&request), plan_(&plan) {
  if (request.budget.time) began_ = std::chrono::steady_clock::now();
  schedule_check();
}

bool Search::check_budget() {
  const Budget& budget = request_->budget;
  if (work_ >= slice_end_ || request_->stop.stop_requested()) return false;
  if (budget.expansions && work_ >= *budget.expansions) return false;
  if (budget.time && std::chrono::steady_clock::now() - began_ >= *budget.time) return false;
  schedule_check();
  return true;
}

void Search::schedule_check() {
  // A few microseconds of work, so reading the clock costs about 1%.
  constexpr std::int64_t kWorkBetweenChecks = 128;
  const Budget& budget = request_->budget;
  next_check_ = budget.time || request_->stop.stop_possible()
                    ? work_ + kWorkBetweenChecks
                    : std::numeric_limits<std::int64_t>::max();
  if (budget.expansions) next_check_ = std::clamp(*budget.expansions, work_ + 1, next_check_);
  next_check_ = std::min(next_check_, slice_end_);
}

}  // namespace veer
