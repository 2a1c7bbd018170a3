#pragma once

#include <veer/core/cell.hpp>

namespace veer {

struct Event {
  double at = 0;  // A tick for grid agents, seconds for robots.
  Box box;        // Clipped to the map, so it may be empty.
  CellCost cost = kLethal;
};

}  // namespace veer
