#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "compare/statistics/estimate.hpp"
#include "compare/statistics/latencies.hpp"
#include "compare/statistics/verdict.hpp"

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
  std::map<std::string, std::size_t> hits;  // What robots touched.
  bool claims_exact = false;
  std::int64_t wrong_answers = 0;
  ByMeasure<Estimate> means{};
  LatencySummary calls;
  LatencySummary blocked_calls;
};

// The planners over some of the runs.
struct Standing {
  std::vector<PlannerSummary> planners;
  Verdict verdict{};
};

// The planners at each value of a key that multiplies the scenarios.
struct SweepSummary {
  struct Step {
    std::string value;
    std::vector<PlannerSummary> planners;
  };

  std::string key;
  std::vector<Step> steps{};
};

struct Summary : Standing {
  // The next two are each left out where they would pass kMaxScenarioSummaries.
  std::vector<Standing> scenarios{};
  std::vector<SweepSummary> sweeps{};
  std::size_t seeds = 0;  // That have a run.
  std::size_t failed = 0;
  std::vector<std::string> notes{};  // The manifest's, what is left out, and any doubt.
};

inline constexpr std::size_t kMaxScenarioSummaries = 400;

// The same results give the same summary: resampling is seeded.
Summary summarise(const Results& results);

}  // namespace veer
