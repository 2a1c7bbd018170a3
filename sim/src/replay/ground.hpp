#pragma once

#include <string>
#include <vector>

#include <veer/core/grid.hpp>

#include "text/json_fwd.hpp"

namespace veer {

// The kinds of terrain on `grid` other than plain ground, in order.
std::vector<TerrainKind> terrains_of(const Grid& grid);
// "water", "terrain S".
std::string terrain_name(TerrainKind kind);

// Adds to a replay the layers that never change, if `grid` has them: `terrain` and `altitude`.
void add_ground(const Grid& grid, int block, Json& replay);

}  // namespace veer
