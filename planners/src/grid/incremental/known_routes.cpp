#include "grid/incremental/known_routes.hpp"

namespace veer {

bool route_still_holds(const StepCosts& steps, Neighbourhoods& around, CellLabels& to_goal,
                       Cell cell, Cell goal) {
  const Grid& grid = steps.grid();
  const std::size_t first = grid.index_of(cell);
  if (!to_goal.reached(first)) return cell == goal;
  std::size_t index = first;
  while (cell != goal && !to_goal.loose(index)) {
    const Direction step = opposite(to_goal.arrival(index));
    const std::size_t next = index + around.stride(step);
    if ((around.at(cell, index).legal() & only(step)) == 0 ||
        to_goal.cost(index) != to_goal.cost(next) + flat_step(steps, step, grid.cells()[next])) {
      break;
    }
    cell = cell + kSteps[step];
    index = next;
  }
  if (cell == goal) return true;
  to_goal.loosen(index);
  for (index = first; !to_goal.loose(index); index -= around.stride(to_goal.arrival(index))) {
    to_goal.loosen(index);
  }
  return false;
}

}  // namespace veer
