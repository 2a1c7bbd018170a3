#pragma once

#include <veer/core/step_costs.hpp>

namespace veer {

// Whether `change` blocks its cell or unblocks it, rather than only altering its price.
inline bool opens_or_closes(const StepCosts& steps, const Change& change) {
  return steps.straight_onto(change.before).finite() != steps.straight_onto(change.after).finite();
}

}  // namespace veer
