#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "compare/statistics/estimate.hpp"
#include "compare/statistics/latencies.hpp"
#include "compare/store/results.hpp"

namespace veer {

struct LatencySummary {
  Latencies all;
  Estimate median;
  Estimate p99;
};

// One planner over many runs. A run that failed counts in every figure that it has.
struct PlannerSummary {
  std::string planner;
  std::size_t runs = 0;
  std::map<std::string, std::size_t> outcomes;
  bool claims_exact = false;
  std::int64_t wrong_answers = 0;
  Estimate success;
  // These four are means over runs.
  Estimate cost_ratio;
  Estimate travel_ratio;  // Over the least that any planner's agent paid in the same world.
  Estimate plan_seconds;
  Estimate expansions;
  LatencySummary calls;
  LatencySummary blocked_calls;
};

struct Summary {
  std::vector<PlannerSummary> planners;
  // The same for each scenario; empty if that would pass kMaxScenarioSummaries.
  std::vector<std::vector<PlannerSummary>> scenarios;
  std::size_t seeds = 0;  // That have a run.
  std::size_t failed = 0;
  std::vector<std::string> notes;  // The manifest's, and any doubt about the times.
};

inline constexpr std::size_t kMaxScenarioSummaries = 400;

// The same results give the same summary: resampling is seeded.
Summary summarise(const Results& results);

}  // namespace veer
