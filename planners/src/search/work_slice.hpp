#pragma once

#include <algorithm>
#include <cstdint>

#include <veer/planners/search.hpp>

namespace veer {

// While this lives, Search::may_work() also says no after `work` more units. It lets one call
// share its time between two jobs by counted work.
class WorkSlice {
 public:
  WorkSlice(Search& search, std::int64_t work)
      : search_(&search), began_at_(search.work_), outer_end_(search.slice_end_) {
    search.slice_end_ = std::min(outer_end_, search.work_ + work);
    search.next_check_ = std::min(search.next_check_, search.slice_end_);
  }
  // One that only counts.
  explicit WorkSlice(Search& search) : WorkSlice(search, search.slice_end_ - search.work_) {}
  WorkSlice(const WorkSlice&) = delete;
  WorkSlice& operator=(const WorkSlice&) = delete;
  ~WorkSlice() { search_->slice_end_ = outer_end_; }

  [[nodiscard]] std::int64_t spent() const { return search_->work_ - began_at_; }

 private:
  Search* search_;
  std::int64_t began_at_;
  std::int64_t outer_end_;
};

}  // namespace veer
