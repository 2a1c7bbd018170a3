#pragma once

#include <limits>
#include <map>
#include <string>
#include <vector>

#include "tests/bench/planners/rows.hpp"

namespace veer::bench {

inline constexpr const char* kBaseline = "baseline";

// The best of a contender's runs on one row.
struct Score {
  double seconds = std::numeric_limits<double>::infinity();
  double megabytes = 0;
  int mismatches = 0;
  double worst_replan = 0;  // See Workload::worst_replan().
};

// By contender.
using RowScores = std::map<std::string, Score>;

// Prints Markdown: speed-ups and peak memory for each row that ran, then geometric means.
void print_table(const std::vector<Row>& rows, const std::vector<RowScores>& scores,
                 const std::vector<std::string>& planners);

}  // namespace veer::bench
