#pragma once

#include <cstddef>
#include <vector>

#include "compare/store/results.hpp"

namespace veer {

// The room that a report has for all its replays.
inline constexpr std::size_t kReportReplayBytes = 6'000'000;

// The room for one replay. It depends on the suite alone, so shards agree on it without talking.
std::size_t bytes_of_each_replay(const Manifest& manifest);

// Places in `results.runs`, which must be in order, from the best claim to a replay to the least:
// failures, taking the scenarios and planners in turn; their rivals in the same worlds; and the
// first seed of scenarios spread evenly over the suite. Others are left out.
std::vector<std::size_t> runs_worth_watching(const Results& results);

// As many of those as this shard has room for.
std::vector<std::size_t> runs_to_replay(const Results& results);

}  // namespace veer
