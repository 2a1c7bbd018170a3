// The sign test (Dixon and Mood, 1946) assumes nothing of how a measure is distributed, and one
// slow run cannot sway it. The runs of a seed are not independent, so each seed has one vote.

#include "compare/statistics/paired_test.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace veer {

Pairing pair_up(std::span<const MeasuredRun* const> first,
                std::span<const MeasuredRun* const> second, Measure measure) {
  struct Totals {
    double first = 0;
    double second = 0;
  };
  std::map<std::size_t, Totals> by_seed;
  double pairs = 0;
  auto rival = second.begin();
  for (const MeasuredRun* const run : first) {
    while (rival != second.end() && (*rival)->place.trial < run->place.trial) ++rival;
    if (rival == second.end() || (*rival)->place.trial != run->place.trial) continue;
    if (std::isnan(run->values[measure]) || std::isnan((*rival)->values[measure])) continue;
    Totals& totals = by_seed[run->place.seed];
    totals.first += run->values[measure];
    totals.second += (*rival)->values[measure];
    ++pairs;
  }
  if (by_seed.empty()) return {};
  Pairing pairing{0, 0, by_seed.size()};
  for (const auto& [seed, totals] : by_seed) {
    pairing.first += totals.first;
    pairing.second += totals.second;
    const double rounding = 1e-9 * std::abs(totals.first);
    pairing.higher += totals.first > totals.second + rounding ? 1 : 0;
    pairing.lower += totals.first < totals.second - rounding ? 1 : 0;
  }
  pairing.first /= pairs;
  pairing.second /= pairs;
  return pairing;
}

double sign_test(std::size_t heads, std::size_t tails) {
  const auto tosses = static_cast<double>(heads + tails);
  // In logarithms, since 2^-tosses may be too small for a double.
  double log_chance = -tosses * std::numbers::ln2;
  double tail = 0;
  for (std::size_t count = 0; count <= std::min(heads, tails); ++count) {
    tail += std::exp(log_chance);
    log_chance += std::log((tosses - static_cast<double>(count)) / static_cast<double>(count + 1));
  }
  return std::min(1.0, 2 * tail);
}

}  // namespace veer
