#pragma once

#include <veer/core/grid.hpp>
#include <veer/planners/options.hpp>
#include <veer/planners/request.hpp>

namespace veer {

// For keeping Request::used as a vehicle travels. Both count as reading the grid.

/// How much of the limit's resource a step uses. The cells must be neighbours inside `grid`.
[[nodiscard]] double use_of_step(const Limit& limit, const Grid& grid, Cell from, Cell to);

/// Whether `used` passes the limit by more than rounding can explain: 0.0001 × the resolution.
[[nodiscard]] bool breaks(const Limit& limit, const Grid& grid, const Usage& used);

}  // namespace veer
