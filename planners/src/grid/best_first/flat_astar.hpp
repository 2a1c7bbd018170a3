#pragma once

#include <veer/planners/search.hpp>

#include "search/cell_workspace.hpp"
#include "search/distance_estimate.hpp"
#include "search/neighbourhoods.hpp"

namespace veer {

// The fast path of A*: one goal, a flat cost model and a heuristic that never overestimates.
// Begins, if `first`, or resumes a search, with labels that are ready.
Outcome run_flat_astar(const StepCosts& steps, Neighbourhoods& around, CellLabels& labels,
                       BestFirst<PackedCell, BucketQueue>& loop, const DistanceEstimate& distance,
                       Search& search, bool first);

}  // namespace veer
