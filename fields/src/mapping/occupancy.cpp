#include <algorithm>
#include <string>

#include <veer/core/error.hpp>
#include <veer/fields/occupancy.hpp>

namespace veer {
namespace {

void check_occupancy_size(std::size_t values, Box box) {
  const std::int64_t cells = box.empty() ? 0 : std::int64_t{box.width()} * box.height();
  if (static_cast<std::int64_t>(values) == cells) return;
  throw Error("the occupancy buffer has " + std::to_string(values) + " values, but its box has " +
              std::to_string(cells) + " cells");
}

std::size_t occupancy_index(Box box, Cell cell) {
  const Offset within = cell - box.min;
  return static_cast<std::size_t>(std::int64_t{within.dy} * box.width() + within.dx);
}

}  // namespace

void import_occupancy(std::span<const std::int8_t> data, Box box, Grid& grid) {
  check_occupancy_size(data.size(), box);
  for_each_cell(box.clipped(grid.bounds()), [&](Cell cell) {
    // Several costs share a percentage, so a buffer that was exported must not round them.
    const std::int8_t percent = data[occupancy_index(box, cell)];
    if (percent != occupancy_of_cost(grid.at(cell))) grid.set(cell, cost_of_occupancy(percent));
  });
}

void export_occupancy(const Grid& grid, Box box, std::span<std::int8_t> data) {
  check_occupancy_size(data.size(), box);
  std::ranges::fill(data, occupancy_of_cost(kUnknown));
  for_each_cell(box.clipped(grid.bounds()), [&](Cell cell) {
    data[occupancy_index(box, cell)] = occupancy_of_cost(grid.at(cell));
  });
}

}  // namespace veer
