#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace veer::bench {

// Each prints a table, and returns whether every answer was right.
bool measure_inflation();
bool measure_latency();
bool check_log_replay();

// Times of single calls, in milliseconds of this thread's CPU time, which other processes do not
// add to.
class CallTimes {
 public:
  template <class Work>
  void time(Work&& work) {
    const double began = now();
    work();
    const double ended = now();
    times_.push_back(ended - began);
  }

  [[nodiscard]] std::size_t count() const { return times_.size(); }
  // The least time that `share` of the calls stayed within.
  [[nodiscard]] double quantile(double share) {
    std::ranges::sort(times_);
    const auto rank = static_cast<std::size_t>(share * static_cast<double>(count()));
    return times_.at(std::min(rank, count() - 1));
  }

 private:
  static double now() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) * 1e-6;
  }

  std::vector<double> times_;
};

}  // namespace veer::bench
