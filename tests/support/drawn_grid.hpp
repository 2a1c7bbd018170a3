#pragma once

#include <string>
#include <utility>
#include <vector>

#include <veer/core/grid.hpp>

namespace veer::testing {

// A grid from rows of text, with row 0 first: '@' and '#' are lethal, '!' inscribed, '?' unknown,
// and a digit d costs 28 × d. A capital letter is a free cell of that terrain kind.
inline Grid drawn_grid(const std::vector<std::string>& rows, const GridOptions& options = {}) {
  Grid grid(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), options);
  std::vector<TerrainKind> terrain;
  for_each_cell(grid.bounds(), [&](Cell cell) {
    const char letter = rows.at(cell.y).at(cell.x);
    if (letter == '@' || letter == '#') grid.set(cell, kLethal);
    if (letter == '!') grid.set(cell, kInscribed);
    if (letter == '?') grid.set(cell, kUnknown);
    if (letter >= '0' && letter <= '9') grid.set(cell, static_cast<CellCost>(28 * (letter - '0')));
    if (letter >= 'A' && letter <= 'Z') {
      terrain.resize(grid.cells().size());
      terrain[grid.index_of(cell)] = static_cast<TerrainKind>(letter);
    }
  });
  if (!terrain.empty()) grid.set_terrain(std::move(terrain));
  return grid;
}

}  // namespace veer::testing
