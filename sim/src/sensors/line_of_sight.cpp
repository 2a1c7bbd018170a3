// Shadow casting in whole numbers. Each quarter of the view is swept row by row away from the eye,
// and walls narrow or split the fan of slopes that is still lit. Between open cells, sight is
// mutual.

#include "sensors/line_of_sight.hpp"

#include <cstdint>

#include "core/directions.hpp"

namespace veer {
namespace {

// Columns across for each row out, as a fraction whose `out` is positive.
struct SightSlope {
  std::int64_t across;
  std::int64_t out;
};

// What is lit of the row that is `depth` cells from the eye.
struct SightFan {
  int depth;
  SightSlope low;
  SightSlope high;

  [[nodiscard]] int first_column() const { return nearest_column(low); }
  [[nodiscard]] int last_column() const { return -nearest_column({-high.across, high.out}); }
  [[nodiscard]] bool lights_centre(int column) const {
    return column * low.out >= depth * low.across && column * high.out <= depth * high.across;
  }
  [[nodiscard]] SightSlope edge_before(int column) const { return {2 * column - 1, 2 * depth}; }

  // Halves round up.
  [[nodiscard]] int nearest_column(SightSlope slope) const {
    const std::int64_t twice = 2 * depth * slope.across + slope.out;
    const std::int64_t divisor = 2 * slope.out;
    return static_cast<int>(twice / divisor - (twice % divisor < 0 ? 1 : 0));
  }
};

void sweep_quarter(const Grid& grid, Cell eye, Offset out, const DiscOfCells& range,
                   std::vector<Cell>& visible) {
  const Offset across{-out.dy, out.dx};
  std::vector<SightFan> fans{{1, {-1, 1}, {1, 1}}};
  while (!fans.empty()) {
    const SightFan fan = fans.back();
    fans.pop_back();
    if (fan.depth > range.reach()) continue;
    const int first = fan.first_column();
    bool in_gap = false;
    SightSlope gap_low = fan.low;
    for (int column = first; column <= fan.last_column(); ++column) {
      const Cell cell = eye + out * fan.depth + across * column;
      const bool wall = grid.at(cell) == kLethal;
      // The diagonal neighbours always count, since the next step depends on them.
      const bool in_range = fan.depth == 1 || range.contains(cell - eye);
      if (in_range && grid.contains(cell) && (wall || fan.lights_centre(column))) {
        visible.push_back(cell);
      }
      if (wall && in_gap) fans.push_back({fan.depth + 1, gap_low, fan.edge_before(column)});
      if (!wall && !in_gap && column != first) gap_low = fan.edge_before(column);
      in_gap = !wall;
    }
    if (in_gap) fans.push_back({fan.depth + 1, gap_low, fan.high});
  }
}

}  // namespace

void list_visible_cells(const Grid& grid, Cell eye, const DiscOfCells& range,
                        std::vector<Cell>& visible) {
  visible.push_back(eye);
  for_each_direction(kStraightDirections,
                     [&](Direction out) { sweep_quarter(grid, eye, kSteps[out], range, visible); });
}

}  // namespace veer
