// Lagrangian relaxation (Handler and Zang, 1980). Put a price on the resource: a route within the
// limit then costs at least the cheapest priced route, less the price of all that it may use. Any
// price gives a true bound. A good one is found for each goal, from the slope between a route that
// breaks the limit and one that keeps it, and is kept while the map changes.

#include "grid/bounded/tradeoff.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "search/field_work.hpp"

namespace veer {
namespace {

constexpr int kMostPriceTrials = 6;
// Cutting a step's charge short only weakens the bound, and keeps every sum finite.
constexpr double kLargestCharge = 0x1p40;

double units_of(Cost amount) { return static_cast<double>(amount.units()); }

}  // namespace

Tradeoff::Tradeoff(const StepCosts& steps, const CostToGoal& to_goal, const Gauge& gauge,
                   std::size_t capacity)
    : steps_(&steps),
      to_goal_(&to_goal),
      gauge_(&gauge),
      priced_(steps.grid(), std::bind_front(&Tradeoff::priced_step, this), capacity) {}

Progress Tradeoff::prepare(const Request& request, std::span<const Cell> goals, Search& search) {
  const Cost allowance = gauge_->allowance(request.used);
  if (price_ == 0) {
    if (allowance < gauge_->least().at(request.start)) return Progress::kFound;
    cheap_ = descend(*to_goal_, std::bind_front(&StepCosts::step, steps_), request.start);
    if (cheap_.use <= allowance) return Progress::kFound;
    frugal_ = descend(gauge_->least(), std::bind_front(&Gauge::use, gauge_), request.start);
    trials_left_ = kMostPriceTrials;
    try_next_price(goals);
  }
  while (price_ != 0) {
    const Progress progress = update_within_budget(priced_, search);
    if (progress != Progress::kFound || trials_left_ == 0) return progress;
    const Totals route =
        descend(priced_, std::bind_front(&Tradeoff::priced_step, this), request.start);
    (route.use <= allowance ? frugal_ : cheap_) = route;
    try_next_price(goals);
  }
  return Progress::kFound;
}

Cost Tradeoff::bound(Cell cell, Cost left) const {
  if (price_ == 0 || !priced_.at(cell).finite()) return {};
  // The 1 covers the rounding of the products.
  const double refund =
      std::min(std::ceil(price_ * units_of(left)) + 1, units_of(Cost::infinite()));
  return priced_.at(cell) - Cost(static_cast<std::int64_t>(refund));
}

Cost Tradeoff::priced_step(Cell from, Cell to) const {
  const Cost step = steps_->step(from, to);
  if (!step.finite()) return step;
  return step + Cost(static_cast<std::int64_t>(
                    std::min(price_ * units_of(gauge_->use(from, to)), kLargestCharge)));
}

template <class Price>
Tradeoff::Totals Tradeoff::descend(const CostToGoal& field, Price price, Cell cell) const {
  Totals totals;
  const std::span<const Offset> moves = steps_->moves();
  for (;;) {
    const auto move = std::ranges::find_if(moves, [&](Offset by) {
      const Cell next = cell + by;
      return steps_->step(cell, next).finite() &&
             price(cell, next) + field.at(next) == field.at(cell);
    });
    if (move == moves.end()) return totals;
    totals.cost += steps_->step(cell, cell + *move);
    totals.use += gauge_->use(cell, cell + *move);
    cell = cell + *move;
  }
}

void Tradeoff::try_next_price(std::span<const Cell> goals) {
  const double slope = units_of(frugal_.cost - cheap_.cost) / units_of(cheap_.use - frugal_.use);
  if (!std::isfinite(slope) || slope <= 0 || slope == price_) {
    trials_left_ = 0;
    return;
  }
  --trials_left_;
  price_ = slope;
  priced_.set_goals(goals);
}

}  // namespace veer
