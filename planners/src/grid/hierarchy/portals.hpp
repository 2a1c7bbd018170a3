#pragma once

#include <cstddef>
#include <memory>

#include <veer/core/step_costs.hpp>

#include "search/map_heuristic.hpp"

namespace veer {

// Heuristic::kPortals. `steps` must outlive it.
std::unique_ptr<MapHeuristic> make_portals_heuristic(const StepCosts& steps, std::size_t capacity);

}  // namespace veer
