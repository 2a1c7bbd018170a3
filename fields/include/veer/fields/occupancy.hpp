#pragma once

// Buffers shaped like the data of a ROS OccupancyGrid: one value at y × width + x.
// Importing counts as writing the grid, and exporting as reading it.

#include <cstdint>
#include <span>

#include <veer/core/grid.hpp>

namespace veer {

/// 0 is free, 1 to 98 are graded, 99 is inscribed and 100 is lethal. Anything else is unknown.
[[nodiscard]] constexpr CellCost cost_of_occupancy(int percent) {
  if (percent < 0 || percent > 100) return kUnknown;
  if (percent >= 99) return percent == 99 ? kInscribed : kLethal;
  return percent == 0 ? kFree : static_cast<CellCost>(1 + ((percent - 1) * 251 + 48) / 97);
}

/// The inverse of cost_of_occupancy(), with −1 for unknown.
[[nodiscard]] constexpr std::int8_t occupancy_of_cost(CellCost cost) {
  if (cost == kUnknown) return -1;
  if (cost >= kInscribed) return cost == kInscribed ? 99 : 100;
  return static_cast<std::int8_t>(cost == kFree ? 0 : 1 + ((cost - 1) * 97 + 125) / 251);
}

/// Writes `data`, which covers `box`, into `grid`. Only cells whose occupancy differs raise
/// changes, and cells outside the grid are ignored. Allocates nothing.
/// Throws Error, and changes nothing, if the sizes differ.
void import_occupancy(std::span<const std::int8_t> data, Box box, Grid& grid);

/// Fills `data` from `box` of `grid`. Cells outside the grid are unknown.
/// Throws Error if the sizes differ.
void export_occupancy(const Grid& grid, Box box, std::span<std::int8_t> data);

}  // namespace veer
