#include <veer/core/error.hpp>
#include <veer/core/step_costs.hpp>
#include <veer/fields/goal_field.hpp>

#include "fields/goal/cost_to_goal.hpp"

namespace veer {

struct GoalField::Layer {
  Layer(const Grid& grid, const CostModel& model)
      : steps(grid, model),
        costs(grid, [this](Cell from, Cell to) { return steps.step(from, to); }) {}

  StepCosts steps;
  CostToGoal costs;
};

GoalField::GoalField(const Grid& grid, const CostModel& costs, std::span<const Cell> goals) {
  if (costs.turn_penalty > 0) throw Error("a goal field does not support costs.turn_penalty");
  layer_ = std::make_unique<Layer>(grid, costs);
  for (const Cell goal : goals) layer_->costs.add_goal(goal);
}

GoalField::GoalField(GoalField&&) noexcept = default;
GoalField& GoalField::operator=(GoalField&&) noexcept = default;
GoalField::~GoalField() = default;

void GoalField::set_goals(std::span<const Cell> goals) { layer_->costs.set_goals(goals); }

std::int64_t GoalField::update() { return layer_->costs.update(); }

Cost GoalField::cost_from(Cell cell) const {
  return layer_->steps.open(cell) ? layer_->costs.at(cell) : Cost::infinite();
}

std::optional<Cell> GoalField::next(Cell cell) const {
  const Cost here = cost_from(cell);
  if (!here.finite()) return std::nullopt;
  for (const Offset move : layer_->steps.moves()) {
    const Cell to = cell + move;
    if (layer_->steps.step(cell, to) + layer_->costs.at(to) == here) return to;
  }
  return std::nullopt;
}

}  // namespace veer
