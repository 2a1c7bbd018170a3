#include "trial.hpp"

namespace veer::conformance {

Layout Layout::of(const Grid& grid) {
  return {grid.width(),
          grid.height(),
          grid.frame().resolution(),
          {grid.cells().begin(), grid.cells().end()},
          {grid.terrain().begin(), grid.terrain().end()},
          {grid.altitude().begin(), grid.altitude().end()}};
}

Grid Layout::to_grid(std::size_t journal_capacity) const {
  Grid grid(width, height, {.resolution = resolution, .journal_capacity = journal_capacity});
  for (int y = 0; y < height; ++y) grid.set_row({0, y}, std::span(cells).subspan(y * width, width));
  if (!terrain.empty()) grid.set_terrain(terrain);
  if (!altitude.empty()) grid.set_altitude(altitude);
  return grid;
}

void Layout::fill(Box box, CellCost cost) {
  for_each_cell(box.clipped(bounds()), [&](Cell cell) { cells[cell.y * width + cell.x] = cost; });
}

void Trial::skip(std::ptrdiff_t count) {
  Grid grid = layout.to_grid(1);
  for (std::ptrdiff_t i = 0; i < count; ++i) edit(grid, steps[i]);
  layout = Layout::of(grid);
  steps.erase(steps.begin(), steps.begin() + count);
}

void edit(Grid& grid, const Step& step) {
  if (const auto* fill = std::get_if<Fill>(&step)) grid.fill(fill->box, fill->cost);
  if (const auto* grow = std::get_if<Grow>(&step)) grid.grow(grow->box, grow->fill);
  if (const auto* replace = std::get_if<Replace>(&step)) grid = replace->layout.to_grid(1);
}

}  // namespace veer::conformance
