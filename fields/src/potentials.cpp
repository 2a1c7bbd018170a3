#include "fields/potentials.hpp"

#include <algorithm>
#include <cmath>

#include "fields/openness.hpp"

namespace veer {
namespace {

constexpr int kPotentialTileSide = 16;
// Weak enough that the goal's pull, 1 for each cell, draws a descent into a door one cell wide.
constexpr double kRepulsionGain = 2;

}  // namespace

Potentials::Potentials(const StepCosts& steps)
    : steps_(&steps), distances_(steps.grid(), kReach, {.closed_to = &steps}) {
  reset();
}

void Potentials::reset() {
  tiling_ = Tiling(steps_->grid().bounds(), kPotentialTileSide);
  fresh_.assign(tiling_.count(), false);
}

void Potentials::apply(std::span<const Change> changes) {
  for (const Change& change : changes) {
    if (!opens_or_closes(*steps_, change)) continue;
    tiling_.for_each_tile(Box::around(change.cell, kReach),
                          [&](int tile) { fresh_[tile] = false; });
  }
}

double Potentials::attraction(Cell cell, Cell goal) {
  const double dx = goal.x - cell.x;
  const double dy = goal.y - cell.y;
  return std::sqrt(dx * dx + dy * dy);
}

double Potentials::repulsion(Cell cell) {
  if (const int tile = tiling_.tile_of(cell); !fresh_[tile]) {
    distances_.compute(tiling_.box_of(tile));
    fresh_[tile] = true;
  }
  if (distances_.squared(cell) >= kReach * kReach) return 0;
  const double nearness = 1 / distances_.at(cell) - 1.0 / kReach;
  return kRepulsionGain * nearness * nearness;
}

double Potentials::total(Cell cell, Cell goal) {
  const double pull = attraction(cell, goal);
  return pull + repulsion(cell) * std::min(1.0, pull / kReach);
}

}  // namespace veer
