#include <cmath>
#include <sstream>
#include <string>
#include <utility>

#include <veer/core/error.hpp>
#include <veer/core/step_costs.hpp>

#include "core/directions.hpp"

namespace veer {
namespace {

constexpr double kLargestWeight = 1000;
constexpr double kSmallestTerrainWeight = 0.001;

void check_weight(const std::string& name, double value, double least) {
  if (value >= least && value <= kLargestWeight) return;
  std::ostringstream message;
  message << name << " is " << value << "; it must be from " << least << " to " << kLargestWeight;
  throw Error(message.str());
}

void check_model(const CostModel& model) {
  check_weight("costs.weight", model.weight, 0);
  check_weight("costs.climb", model.climb, 0);
  check_weight("costs.descent", model.descent, 0);
  check_weight("costs.turn_penalty", model.turn_penalty, 0);
  for (const auto& [kind, weight] : model.terrain) {
    if (std::isinf(weight) && weight > 0) continue;
    check_weight("the weight of terrain kind " + std::to_string(kind), weight,
                 kSmallestTerrainWeight);
  }
}

Cost scaled_cost(Cost cost, double factor) {
  return Cost(std::llround(static_cast<double>(cost.units()) * factor));
}

int eighths_of_a_circle(Offset step) {
  const Direction direction = direction_of(step);
  return static_cast<int>(is_diagonal(direction) ? 2 * (direction - 4) + 1 : 2 * direction);
}

}  // namespace

StepCosts::StepCosts(const Grid& grid, CostModel model) : grid_(&grid), model_(std::move(model)) {
  check_model(model_);
  const Cost diagonal = model_.moves == Moves::kEightUniform ? kStraightStep : kDiagonalStep;
  auto& [straights, diagonals] = prices_;
  straights.fill(Cost::infinite());
  diagonals.fill(Cost::infinite());
  for (int cost = kFree; cost <= kMaxGraded; ++cost) {
    const double factor = 1 + model_.weight * cost / kMaxGraded;
    straights[cost] = scaled_cost(kStraightStep, factor);
    if (model_.moves != Moves::kFour) diagonals[cost] = scaled_cost(diagonal, factor);
  }
  if (model_.unknown == UnknownCells::kOpen) {
    straights[kUnknown] = straights[kFree];
    diagonals[kUnknown] = diagonals[kFree];
  }

  terrain_weight_.fill(1);
  for (const auto& [kind, weight] : model_.terrain) terrain_weight_[kind] = weight;
  const double cheapest = std::min(1.0, std::ranges::min(terrain_weight_));
  least_straight_ = scaled_cost(kStraightStep, cheapest);
  if (model_.moves != Moves::kFour)
    diagonal_saving_ = least_straight_ * 2 - scaled_cost(diagonal, cheapest);
}

std::span<const Offset> StepCosts::moves() const {
  return std::span(kSteps).first(model_.moves == Moves::kFour ? 4 : 8);
}

Cost StepCosts::step(Cell from, Cell to) const {
  if (!open(from) || !open(to) || steps_in(to - from) != 1) return Cost::infinite();
  const bool diagonal = from.x != to.x && from.y != to.y;
  if (diagonal &&
      (model_.moves == Moves::kFour || !open({from.x, to.y}) || !open({to.x, from.y}))) {
    return Cost::infinite();
  }
  Cost cost = onto(grid_->at(to), diagonal);
  if (weighs_terrain()) {
    cost = scaled_cost(cost, terrain_weight_[grid_->terrain()[grid_->index_of(to)]]);
  }
  return grid_->altitude().empty() ? cost : cost + slope(from, to);
}

Cost StepCosts::turn(Offset from, Offset to) const {
  const int apart = std::abs(eighths_of_a_circle(from) - eighths_of_a_circle(to));
  return Cost::of_cells(model_.turn_penalty / grid_->frame().resolution()) *
         std::min(apart, 8 - apart);
}

Cost StepCosts::along(const Path& path, std::optional<Offset> heading) const {
  if (path.empty() || !open(path.start())) return Cost::infinite();
  Cost total;
  Cell at = path.start();
  for (const Cell corner : path.corners().subspan(1)) {
    const Offset unit = unit_step(corner - at);
    if (heading && model_.turn_penalty > 0) total += turn(*heading, unit);
    heading = unit;
    for (; at != corner; at = at + unit) {
      total += step(at, at + unit);
      if (!total.finite()) return Cost::infinite();
    }
  }
  return total;
}

bool StepCosts::terrain_open(Cell cell) const {
  return std::isfinite(terrain_weight_[grid_->terrain()[grid_->index_of(cell)]]);
}

Cost StepCosts::slope(Cell from, Cell to) const {
  const std::span<const float> heights = grid_->altitude();
  const double rise =
      static_cast<double>(heights[grid_->index_of(to)]) - heights[grid_->index_of(from)];
  const double price = rise > 0 ? rise * model_.climb : -rise * model_.descent;
  return Cost::of_cells(price / grid_->frame().resolution());
}

}  // namespace veer
