#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "config/io/words.hpp"
#include "maps/letters.hpp"
#include "scenario/sections.hpp"

namespace veer {
namespace {

// "the 40 × 30 map", and where it lies unless its coordinates are its cells.
std::string describe_extent(const Grid& grid) {
  std::string text = "the " + size_text(grid.width(), grid.height()) + " map";
  const Frame& frame = grid.frame();
  if (frame.origin() == kLetterFrame.origin) return text;
  const auto corner = [&](Cell cell) {
    const Pose at = frame.starting_at(cell).origin();
    return "(" + number_text(std::round(at.x * 1000) / 1000) + ", " +
           number_text(std::round(at.y * 1000) / 1000) + ")";
  };
  return text + ", which spans " + corner({0, 0}) + " to " + corner({grid.width(), grid.height()});
}

// The runs of cells whose centres are within half a cell of the box from `low` to `high`.
std::vector<Box> rows_under_turned_box(Point low, Point high, const Grid& grid) {
  const Frame& frame = grid.frame();
  const double margin = frame.resolution() / 2;
  const Box around = Box::spanning(frame.cell_at(low), frame.cell_at(high))
                         .including(frame.cell_at({low.x, high.y}))
                         .including(frame.cell_at({high.x, low.y}));
  std::vector<Box> rows;
  for_each_cell(around.padded(1).clipped(grid.bounds()), [&](Cell cell) {
    const Point centre = frame.centre_of(cell);
    if (centre.x < low.x - margin || centre.x > high.x + margin) return;
    if (centre.y < low.y - margin || centre.y > high.y + margin) return;
    if (rows.empty() || rows.back().min.y != cell.y) rows.emplace_back();
    rows.back() = rows.back().including(cell);
  });
  return rows;
}

}  // namespace

Cell cell_inside(Point point, const YamlValue& value, const Grid& grid) {
  const Cell cell = grid.frame().cell_at(point);
  if (grid.contains(cell)) return cell;
  value.fail("(" + number_text(point.x) + ", " + number_text(point.y) + ") is outside " +
             describe_extent(grid));
}

Cell read_cell(const YamlValue& value, const Grid& grid) {
  return cell_inside(value.point(), value, grid);
}

std::vector<Box> read_boxes(const YamlValue& value, const Grid& grid) {
  const std::vector<double> given = value.numbers(4, 4, "a box, [x0, y0, x1, y1]");
  const Frame& frame = grid.frame();
  // A corner may be anywhere, so it is first brought to where its cell is a modest number.
  const double reach = 2.0 * kMaxGridSide * frame.resolution();
  const auto near_map = [&](double x, double y) {
    return Point{std::clamp(x, frame.origin().x - reach, frame.origin().x + reach),
                 std::clamp(y, frame.origin().y - reach, frame.origin().y + reach)};
  };
  const Point low = near_map(std::min(given[0], given[2]), std::min(given[1], given[3]));
  const Point high = near_map(std::max(given[0], given[2]), std::max(given[1], given[3]));
  if (frame.origin().yaw != 0) return rows_under_turned_box(low, high, grid);
  return {Box{frame.cell_at(low), frame.cell_at(high)}.clipped(grid.bounds())};
}

Offset read_heading(const YamlValue& value, const Grid& grid) {
  const std::vector<double> given = value.numbers(2, 2, "a direction, [dx, dy]");
  const double longest = std::max(std::abs(given[0]), std::abs(given[1]));
  if (longest == 0) value.fail("is [0, 0], which is no direction");
  const Frame turned(0.001, {.yaw = grid.frame().origin().yaw});
  const Offset far = turned.cell_at({given[0] / longest, given[1] / longest}) - Cell{};
  // Within 22.5° of an axis, whose tangent is 0.414, the step is straight.
  const auto keep = [&](int part) { return std::abs(part) > 0.414 * steps_in(far) ? part : 0; };
  return unit_step({keep(far.dx), keep(far.dy)});
}

}  // namespace veer
