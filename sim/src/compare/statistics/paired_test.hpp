#pragma once

#include <cstddef>
#include <span>

#include "compare/statistics/measures.hpp"

namespace veer {

// Two rivals on one measure, over the worlds in which both have it.
struct Pairing {
  double first = kNotMeasured;  // Their means.
  double second = kNotMeasured;
  std::size_t seeds = 0;
  std::size_t higher = 0;  // The seeds on which the first's total was higher,
  std::size_t lower = 0;   // and lower.
};

// Each list is one planner's runs, in order.
Pairing pair_up(std::span<const MeasuredRun* const> first,
                std::span<const MeasuredRun* const> second, Measure measure);

// The exact two-sided sign test: the chance that a fair coin splits at least this unevenly.
double sign_test(std::size_t heads, std::size_t tails);

}  // namespace veer
