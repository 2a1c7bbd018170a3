#pragma once

#include <optional>

#include <veer/core/grid.hpp>
#include <veer/core/path.hpp>

namespace veer {

// The wall that a grid agent hits, or clips the corner of, with the first step of `route`.
[[nodiscard]] inline std::optional<Cell> wall_in_first_step(const Path& route, const Grid& world) {
  if (route.empty()) return std::nullopt;
  const Cell from = route.start();
  const Cell to = route.next();
  for (const Cell cell : {to, Cell{from.x, to.y}, Cell{to.x, from.y}}) {
    if (world.at(cell) == kLethal) return cell;
  }
  return std::nullopt;
}

}  // namespace veer
