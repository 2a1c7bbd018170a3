#include "search/cell_labels.hpp"

namespace veer {

void trace_back(const CellLabels& labels, const Grid& grid, Cell cell, Cell root, Path& path) {
  path.extend_to(cell);
  while (cell != root) {
    const Direction arrival = labels.arrival(grid.index_of(cell));
    do {
      cell = cell - kSteps[arrival];
    } while (cell != root && labels.arrival(grid.index_of(cell)) == arrival);
    path.extend_to(cell);
  }
}

void trace_forward(const CellLabels& labels, const Grid& grid, Cell root, Cell cell, Path& path) {
  trace_back(labels, grid, cell, root, path);
  path.reverse();
}

bool reached_near(const CellLabels& labels, const Grid& grid, Cell cell) {
  bool reached = false;
  for_each_cell(Box::around(cell, 1).clipped(grid.bounds()),
                [&](Cell near) { reached |= labels.reached(grid.index_of(near)); });
  return reached;
}

}  // namespace veer
