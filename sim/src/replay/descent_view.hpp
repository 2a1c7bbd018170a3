#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "planners/grid/descent_log.hpp"
#include "replay/packing.hpp"

namespace veer {

// The potential at `cell` in even steps from 1, at the goal, to under kFineShades; 0 if it is
// closed.
Shade potential_shade(const DescentLog& log, Box map, Cell cell);

// A search of `potential_field` in a replay. Each string is packed cells.
struct PackedDescent {
  std::string minima{};
  std::vector<std::string> escapes{};
  std::vector<std::string> failures{};
  std::int64_t walk_count = 0;  // With those that were left out.
  std::size_t bytes = 0;
};

// Leaves out the walks that pass `bytes`, the failed ones first.
PackedDescent pack_descent(const DescentLog& log, std::size_t bytes);

}  // namespace veer
