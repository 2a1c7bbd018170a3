#pragma once

#include <algorithm>
#include <cstddef>

#include "compare/store/results.hpp"

namespace veer {

// The room that a report has for all its replays.
inline constexpr std::size_t kReportReplayBytes = 6'000'000;

// The runs that keep a replay: the first seed of scenarios spread evenly over the suite. It depends
// on the suite alone, so shards agree on it without talking.
class ReplaySelection {
 public:
  explicit ReplaySelection(const Manifest& manifest)
      : planners_(std::min(manifest.planners.size(), kMostRuns)),
        stride_((manifest.scenarios.size() - 1) / (kMostRuns / planners_) + 1),
        scenarios_((manifest.scenarios.size() - 1) / stride_ + 1) {}

  [[nodiscard]] bool holds(const RunPlace& place) const {
    return place.seed == 0 && place.scenario % stride_ == 0 && place.planner < planners_;
  }
  [[nodiscard]] std::size_t bytes_each() const {
    return std::min<std::size_t>(kReportReplayBytes / (scenarios_ * planners_), 1'000'000);
  }

 private:
  static constexpr std::size_t kMostRuns = 30;

  std::size_t planners_;
  std::size_t stride_;
  std::size_t scenarios_;
};

}  // namespace veer
