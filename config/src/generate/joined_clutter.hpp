#pragma once

#include <veer/core/grid.hpp>

#include "generate/layouts.hpp"

namespace veer {

// Clears the floor within the outer wall, and covers exactly `shape.density` of it with clutter
// that seals no pocket: a piece lacks the cells that would.
void draw_joined_clutter(const Proportions& shape, Random& random, Grid& grid);

}  // namespace veer
