#include "perception/mapping.hpp"

#include <algorithm>
#include <array>

#include "core/plane.hpp"

namespace veer::navigation {
namespace {

bool is_buried(const Grid& grid, Cell cell) {
  constexpr std::array<Offset, 4> kSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  return std::ranges::all_of(kSides, [&](Offset side) { return grid.at(cell + side) == kLethal; });
}

}  // namespace

Mapping::Mapping(const Grid& prior, const Settings& settings)
    : map_(prior, settings.marks, settings.footprint),
      obstacles_(map_.grid(), settings.unknown_as),
      inflation_(obstacles_.grid(), settings.inflation) {
  constexpr double kMostCells = 1 << 22;
  const double side = 2 * std::ceil(settings.reach / prior.frame().resolution()) + 3;
  near_.reserve(static_cast<std::size_t>(std::min(side * side, kMostCells)) +
                settings.marks.max_beams);
}

bool Mapping::map(const Sensed& sensed) {
  // What was sensed before a jump lies in the wrong place.
  if (sensed.jumped) map_.forget_obstacles();
  const bool scanned = sensed.scan != nullptr && map_.integrate(*sensed.scan, sensed.scanned_from);
  obstacles_.catch_up();
  inflation_.update();
  return scanned;
}

Surroundings Mapping::surroundings(Point centre, double reach) {
  near_.clear();
  const Grid& grid = map_.grid();
  const double resolution = grid.frame().resolution();
  for_each_cell(cells_around(grid.frame(), centre, reach).clipped(grid.bounds()), [&](Cell cell) {
    if (grid.at(cell) == kLethal && !is_buried(grid, cell)) {
      near_.push_back({grid.frame().centre_of(cell), resolution / 2});
    }
  });
  // One return is too little to mark a cell that was long free, but enough to stop for.
  // Returns a few millimetres apart say the same thing.
  Point last{HUGE_VAL, HUGE_VAL};
  for (const Point point : map_.returns()) {
    if (norm(point - centre) < reach && norm(point - last) > resolution / 8) {
      near_.push_back({last = point});
    }
  }
  return {near_};
}

}  // namespace veer::navigation
