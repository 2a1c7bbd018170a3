#pragma once

#include <veer/core/step_costs.hpp>

#include "search/cell_labels.hpp"
#include "search/neighbourhoods.hpp"

namespace veer {

// Whether the arrivals in `to_goal` still lead from `cell` to `goal` by legal steps that add up to
// the cell's label. If labels never overestimate, that route is then a cheapest one. On failure the
// cells walked are loosened, so no walk goes over them again. For flat cost models.
bool route_still_holds(const StepCosts& steps, Neighbourhoods& around, CellLabels& to_goal,
                       Cell cell, Cell goal);

}  // namespace veer
