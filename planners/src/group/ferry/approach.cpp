// A tick costs the dearer of its two moves, so the two together cost at least what either does
// alone. That is too little when one needs more moves and the other more diagonals. So each move is
// also split into a fixed part and its excess: the journey has the larger count of fixed parts, and
// at least the larger excess. With two straight steps less a diagonal as the fixed part, this is
// exact on open ground.

#include "planners/group/ferry/approach.hpp"

#include <algorithm>

#include "search/field_work.hpp"

namespace veer {
namespace {

// Under any step's cost, since a field's prices must be positive.
Cost fixed_part_of_tick(const StepCosts& steps) {
  return std::min(steps.lower_bound({2, 0}) - steps.lower_bound({1, 1}),
                  steps.lower_bound({1, 0}) - Cost(1));
}

CostToGoal::Price price_by(const FerryMoves& moves, Cost (FerryMoves::*step)(Cell, Cell) const,
                           Approach::Way way) {
  return [&moves, step, way](Cell from, Cell to) {
    return way == Approach::Way::kToEnds ? (moves.*step)(from, to) : (moves.*step)(to, from);
  };
}

}  // namespace

Approach::Leg::Leg(const Grid& grid, const CostToGoal::Price& price, Cost tick)
    : cost(grid, price),
      moves(grid,
            [price](Cell from, Cell to) {
              return price(from, to).finite() ? Cost(1) : Cost::infinite();
            }),
      excess(grid, [price, tick](Cell from, Cell to) {
        const Cost whole = price(from, to);
        return whole.finite() ? whole - tick : whole;
      }) {}

Approach::Approach(const FerryMoves& moves, Way way)
    : tick_(fixed_part_of_tick(moves.anywhere())),
      walker_(moves.anywhere().grid(), price_by(moves, &FerryMoves::walk, way), tick_),
      sailor_(moves.anywhere().grid(), price_by(moves, &FerryMoves::sail, way), tick_) {}

void Approach::clear() {
  for (Leg* const leg : {&walker_, &sailor_}) {
    for (CostToGoal* const field : {&leg->cost, &leg->moves, &leg->excess}) field->clear();
  }
}

void Approach::add_end(FerryState end, Cost toll) {
  for (Leg* const leg : {&walker_, &sailor_}) {
    const Cell cell = leg == &walker_ ? end.traveller : end.ferry;
    leg->cost.add_goal(cell, toll);
    leg->moves.add_goal(cell);
    leg->excess.add_goal(cell, toll);
  }
}

bool Approach::prepare(Search& search) {
  for (Leg* const leg : {&walker_, &sailor_}) {
    for (CostToGoal* const field : {&leg->cost, &leg->moves, &leg->excess}) {
      if (update_within_budget(*field, search) != Progress::kFound) return false;
    }
  }
  return true;
}

Approach::Bound Approach::at(FerryState state) const {
  const Cost walk = walking(state.traveller);
  const Cost sail = sailing(state.ferry);
  if (!walk.finite() || !sail.finite()) return {Cost::infinite(), Cost::infinite()};
  const auto larger = [&](CostToGoal Leg::*field) {
    return std::max((walker_.*field).at(state.traveller), (sailor_.*field).at(state.ferry));
  };
  const Cost split = tick_ * larger(&Leg::moves).units() + larger(&Leg::excess);
  return {std::max({walk, sail, split}), walk + sail};
}

}  // namespace veer
