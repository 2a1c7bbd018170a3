#pragma once

#include <cstdint>
#include <utility>

#include <veer/planners/search.hpp>

namespace veer {

// One call of a search that no Planner makes, because it moves more than one vehicle. It lends the
// search loop a budget and a stop token, and counts its work.
class StandaloneSearch {
 public:
  explicit StandaloneSearch(const Budget& budget = {}, std::stop_token stop = {})
      : request_{.budget = budget, .stop = std::move(stop)}, search_(request_, unused_) {}
  StandaloneSearch(const StandaloneSearch&) = delete;
  StandaloneSearch& operator=(const StandaloneSearch&) = delete;

  [[nodiscard]] Search& search() { return search_; }
  [[nodiscard]] std::int64_t expansions() const { return search_.work_ - search_.other_work_; }

 private:
  Request request_;
  Plan unused_;
  Search search_;
};

}  // namespace veer
