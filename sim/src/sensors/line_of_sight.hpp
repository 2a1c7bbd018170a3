#pragma once

#include <vector>

#include "world/disc_of_cells.hpp"

namespace veer {

// Appends the cells of `range` around `eye` that no lethal cell hides; some come twice. An open
// cell is visible if its centre is, and a wall if any part of it is.
void list_visible_cells(const Grid& grid, Cell eye, const DiscOfCells& range,
                        std::vector<Cell>& visible);

}  // namespace veer
