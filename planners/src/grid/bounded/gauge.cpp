#include "grid/bounded/gauge.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>

#include <veer/core/error.hpp>

namespace veer {
namespace {

constexpr double kGaugeUnitsPerCell = 1 << 30;
constexpr double kLimitToleranceInCells = 1e-4;
// About 500 million cells' worth, which keeps every sum finite.
constexpr double kLargestAmount = 0x1p59;
constexpr double kLargestRate = 1000;

void check_limit(const Limit& limit) {
  const std::string name = "the limit on " + std::string(name_of(limit.resource));
  if (!(limit.at_most >= 0)) throw Error(name + " must not be negative");
  const auto check_rate = [&](double rate) {
    if (!(rate >= 0 && rate <= kLargestRate)) throw Error(name + " needs rates from 0 to 1000");
  };
  check_rate(limit.rate);
  check_rate(limit.climb);
  for (const auto& entry : limit.terrain_rates) check_rate(entry.second);
}

double left_of(const Limit& limit, const Grid& grid, const Usage& used) {
  return limit.at_most + kLimitToleranceInCells * grid.frame().resolution() - used[limit.resource];
}

}  // namespace

double use_of_step(const Limit& limit, const Grid& grid, Cell from, Cell to) {
  double rate = limit.rate;
  if (!grid.terrain().empty()) {
    const auto listed = limit.terrain_rates.find(grid.terrain()[grid.index_of(to)]);
    if (listed != limit.terrain_rates.end()) rate = listed->second;
  }
  const double cells = from.x != to.x && from.y != to.y ? std::numbers::sqrt2 : 1;
  const double level = cells * grid.frame().resolution() * rate;
  const std::span<const float> heights = grid.altitude();
  if (heights.empty()) return level;
  const double rise =
      static_cast<double>(heights[grid.index_of(to)]) - heights[grid.index_of(from)];
  return level + std::max(rise, 0.0) * limit.climb;
}

bool breaks(const Limit& limit, const Grid& grid, const Usage& used) {
  return left_of(limit, grid, used) < 0;
}

Gauge::Gauge(const StepCosts& steps, Limit limit, std::size_t capacity)
    : grid_(&steps.grid()),
      limit_(std::move(limit)),
      least_(
          steps.grid(),
          [this, &steps](Cell from, Cell to) {
            return steps.step(from, to).finite() ? use(from, to) : Cost::infinite();
          },
          capacity) {
  check_limit(limit_);
}

Cost Gauge::use(Cell from, Cell to) const {
  return std::max(amount(use_of_step(limit_, *grid_, from, to)), Cost(1));
}

Cost Gauge::allowance(const Usage& used) const {
  const double left = left_of(limit_, *grid_, used);
  return left >= 0 ? amount(left) : Cost(-1);
}

Cost Gauge::amount(double map_units) const {
  const double units = map_units / grid_->frame().resolution() * kGaugeUnitsPerCell;
  return Cost(std::llround(std::min(units, kLargestAmount)));
}

}  // namespace veer
