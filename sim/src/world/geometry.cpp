#include "world/geometry.hpp"

#include <algorithm>
#include <numbers>

#include "core/cell_walk.hpp"

namespace veer {

bool TrueGeometry::is_solid(Cell cell) const {
  if (!world_->contains(cell) || world_->at(cell) != kLethal) return false;
  return discs_->drawn.empty() || discs_->drawn[world_->index_of(cell)] == 0;
}

bool TrueGeometry::stands(Point post) const {
  return world_->at(world_->frame().cell_at(post)) == kLethal;
}

// A world of posts alone need not be walked by every beam.
bool TrueGeometry::has_solid_cells() const {
  if (discs_->drawn.empty()) return true;
  const std::span<const CellCost> cells = world_->cells();
  unsigned solid = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    solid |= static_cast<unsigned>(cells[i] == kLethal) & (discs_->drawn[i] ^ 1U);
  }
  return solid != 0;
}

void TrueGeometry::cast(Pose sensor, double step, double reach, std::span<double> ranges) const {
  std::ranges::fill(ranges, HUGE_VAL);
  if (has_solid_cells()) {
    for (int beam = 0; beam < std::ssize(ranges); ++beam) {
      ranges[beam] = range_to_cells(sensor.position(), unit_at(sensor.yaw + beam * step), reach);
    }
  }
  for (const Point post : discs_->centres) {
    if (norm(post - sensor.position()) - discs_->radius <= reach && stands(post)) {
      cast_on_post(post, sensor, step, ranges);
    }
  }
  std::ranges::replace_if(
      ranges, [&](double range) { return range > reach; }, HUGE_VAL);
}

double TrueGeometry::range_to_cells(Point from, Point direction, double reach) const {
  const Axes cells(world_->frame());
  double range = HUGE_VAL;
  bool was_inside = false;
  walk_cells(cells.to_local(from), cells.to_local(from + direction * reach),
             [&](Cell cell, double entered, double) {
               if (!world_->contains(cell)) return !was_inside;
               was_inside = true;
               if (!is_solid(cell)) return true;
               range = entered * reach;
               return false;
             });
  return range;
}

// Only the few beams within the angle that the post fills are tried.
void TrueGeometry::cast_on_post(Point post, Pose sensor, double step,
                                std::span<double> ranges) const {
  constexpr double kTurn = 2 * std::numbers::pi;
  const double radius = discs_->radius;
  const double distance = norm(post - sensor.position());
  if (distance <= radius) {
    std::ranges::fill(ranges, 0);
    return;
  }
  const double half_angle = std::asin(radius / distance);
  const double bearing = bearing_to(sensor, post);
  for (const double middle : {bearing, bearing + kTurn}) {
    const double beams = static_cast<double>(ranges.size());
    const auto first =
        static_cast<int>(std::clamp(std::ceil((middle - half_angle) / step), 0.0, beams));
    for (int beam = first; beam < beams && beam * step <= middle + half_angle; ++beam) {
      const Point centre = unit_at(beam * step - middle) * distance;
      const double depth = std::sqrt(std::max(0.0, radius * radius - centre.y * centre.y));
      ranges[beam] = std::min(ranges[beam], centre.x - depth);
    }
  }
}

bool TrueGeometry::touches(const Footprint& body, Pose pose) const {
  const Axes robot(pose);
  const double near = body.circumscribed_radius() + discs_->radius;
  const auto is_touched = [&](Point post) {
    const Point span = post - pose.position();
    return dot(span, span) <= near * near && stands(post) &&
           body.distance_to(robot.to_local(post)) <= discs_->radius;
  };
  return std::ranges::any_of(discs_->centres, is_touched) || touches_cells(body, pose);
}

bool TrueGeometry::touches_cells(const Footprint& body, Pose pose) const {
  const Axes robot(pose);
  const Axes cells(world_->frame());
  // A square meets a disc at its point nearest the centre. It meets a polygon there or on an edge.
  const Point centre = cells.to_local(pose.position());
  bool touched = false;
  const Box around = cells_around(world_->frame(), pose.position(), body.circumscribed_radius());
  for_each_cell(around.clipped(world_->bounds()), [&](Cell cell) {
    if (!is_solid(cell)) return;
    const Point nearest{std::clamp<double>(centre.x, cell.x, cell.x + 1),
                        std::clamp<double>(centre.y, cell.y, cell.y + 1)};
    touched = touched || body.distance_to(robot.to_local(cells.to_world(nearest))) <= 0;
  });
  const std::span<const Point> corners = body.corners();
  for (std::size_t i = 0; i < corners.size() && !touched; ++i) {
    touched = !walk_cells(cells.to_local(robot.to_world(corners[i])),
                          cells.to_local(robot.to_world(corners[(i + 1) % corners.size()])),
                          [&](Cell cell, double, double) { return !is_solid(cell); });
  }
  return touched;
}

}  // namespace veer
