#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "compare/store/results.hpp"

namespace veer {

// What is averaged over runs. Travel and a group's times count only for runs that arrived.
enum class Measure : std::uint8_t {
  kArrival,    // 1 or 0, as is the next.
  kCollision,  // Of robots.
  kCostRatio,
  kTravelRatio,  // Over the least that any planner's agent paid in the same world.
  kPlanSeconds,
  kExpansions,
  kReplans,
  kDistance,
  kCost,
  kTime,
  kClearance,
  kPeakJerk,
  kMakespan,
  kSumOfArrivals,
  kSumOfArrivalsBound
};

// Their keys in summary.json, in that order.
inline constexpr std::array<std::string_view, 15> kMeasureKeys{
    "success",      "collisions",      "cost_ratio",
    "travel_ratio", "plan_seconds",    "expansions",
    "replans",      "distance",        "cost",
    "time",         "clearance",       "peak_jerk",
    "makespan",     "sum_of_arrivals", "sum_of_arrivals_bound"};

template <class Value>
struct ByMeasure : std::array<Value, kMeasureKeys.size()> {
  using std::array<Value, kMeasureKeys.size()>::operator[];

  Value& operator[](Measure measure) { return (*this)[static_cast<std::size_t>(measure)]; }
  const Value& operator[](Measure measure) const {
    return (*this)[static_cast<std::size_t>(measure)];
  }
};

struct MeasuredRun {
  const RunRecord* record;
  RunPlace place;
  ByMeasure<double> values;  // kNotMeasured where it has none.
};

// In the order of `results.runs`, which must outlive them.
std::vector<MeasuredRun> measure_runs(const Results& results);

}  // namespace veer
