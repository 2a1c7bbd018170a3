#include "world/geometry.hpp"

#include <algorithm>
#include <cstring>
#include <numbers>

#include "core/cell_walk.hpp"
#include "world/shapes.hpp"

namespace veer {
namespace {

// Shins swing in opposite phase, and stay inside the walker's disc.
void end_on_legs(const Walker& walker, RayFan& fan) {
  constexpr double kStride = 1.3;  // Metres for two steps.
  const double scale = std::min(1.0, walker.radius / 0.3);
  const double swing = 0.21 * std::sin(2 * std::numbers::pi * walker.walked / kStride);
  const Point left =
      (walker.facing * swing + Point{-walker.facing.y, walker.facing.x} * 0.1) * scale;
  fan.end_on_disc(walker.position + left, 0.06 * scale);
  fan.end_on_disc(walker.position - left, 0.06 * scale);
}

// Whether a disc may be less than `gap` from `body`, by a test that is quick.
bool may_be_within(const RobotBody& body, Point centre, double radius, double gap) {
  const Point span = centre - body.pose.position();
  const double reach = body.footprint->circumscribed_radius() + radius + std::max(gap, 0.0);
  return dot(span, span) <= reach * reach;
}

}  // namespace

bool TrueGeometry::is_solid(Cell cell) const {
  if (!world_->contains(cell) || world_->at(cell) != kLethal) return false;
  return discs_->drawn.empty() || discs_->drawn[world_->index_of(cell)] == 0;
}

bool TrueGeometry::stands(Point post) const {
  return world_->at(world_->frame().cell_at(post)) == kLethal;
}

// An empty floor, or one of posts alone, need not be walked by every beam.
bool TrueGeometry::has_solid_cells() const {
  const std::span<const CellCost> cells = world_->cells();
  if (discs_->drawn.empty()) return std::memchr(cells.data(), kLethal, cells.size()) != nullptr;
  constexpr std::size_t kBlock = 4096;
  std::uint8_t solid = 0;
  for (std::size_t first = 0; first < cells.size() && solid == 0; first += kBlock) {
    for (std::size_t i = first; i < std::min(first + kBlock, cells.size()); ++i) {
      const auto lethal = static_cast<std::uint8_t>(cells[i] == kLethal);
      const auto undrawn = static_cast<std::uint8_t>(discs_->drawn[i] == 0);
      solid |= static_cast<std::uint8_t>(lethal & undrawn);
    }
  }
  return solid != 0;
}

void TrueGeometry::cast(Pose sensor, double step, double reach, std::span<double> ranges,
                        const Footprint* own) const {
  std::ranges::fill(ranges, HUGE_VAL);
  if (has_solid_cells()) {
    for (int beam = 0; beam < std::ssize(ranges); ++beam) {
      ranges[beam] = range_to_cells(sensor.position(), unit_at(sensor.yaw + beam * step), reach);
    }
  }
  RayFan fan(sensor, step, reach, ranges);
  for (const Point post : discs_->centres) {
    if (stands(post)) fan.end_on_disc(post, discs_->radius);
  }
  for (const Walker& walker : walkers) {
    walker.legs ? end_on_legs(walker, fan) : fan.end_on_disc(walker.position, walker.radius);
  }
  for (const RobotBody& robot : robots) {
    if (robot.footprint != own) fan.end_on_body(robot);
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

double TrueGeometry::gap_to_walls(const RobotBody& body, double within) const {
  for (const Point post : discs_->centres) {
    if (may_be_within(body, post, discs_->radius, within) && stands(post)) {
      within = std::min(within, gap_to_disc(body, post, discs_->radius));
    }
  }
  for (const LowObstacle& low : low_) {
    within = std::min(within, gap_to_box(body, low.box, Axes(Pose{})));
  }
  return gap_to_cells(body, within);
}

double TrueGeometry::gap_to_cells(const RobotBody& body, double within) const {
  const Frame& frame = world_->frame();
  const double side = frame.resolution();
  const double reach = body.footprint->circumscribed_radius() + std::max(within, 0.0) + side;
  const Box box = cells_around(frame, body.pose.position(), reach).clipped(world_->bounds());
  if (box.empty()) return within;
  const Axes axes(frame.origin());
  for (int y = box.min.y; y <= box.max.y; ++y) {
    const std::span<const CellCost> row = world_->row(y).subspan(box.min.x, box.width());
    if (std::memchr(row.data(), kLethal, row.size()) == nullptr) continue;
    for (int x = box.min.x; x <= box.max.x; ++x) {
      if (row[x - box.min.x] != kLethal || !is_solid({x, y})) continue;
      const Point corner{x * side, y * side};
      const Point centre = axes.to_world(corner + Point{side, side} * 0.5);
      if (!may_be_within(body, centre, side * 0.71, within)) continue;
      within = std::min(within, gap_to_box(body, {corner, corner + Point{side, side}}, axes));
    }
  }
  return within;
}

double TrueGeometry::gap_to_walkers(const RobotBody& body, double within) const {
  for (const Walker& walker : walkers) {
    if (!may_be_within(body, walker.position, walker.radius, within)) continue;
    within = std::min(within, gap_to_disc(body, walker.position, walker.radius));
  }
  return within;
}

double TrueGeometry::gap_to_robots(const RobotBody& body, double within) const {
  for (const RobotBody& other : robots) {
    if (other.footprint == body.footprint ||
        !may_be_within(body, other.pose.position(), other.footprint->circumscribed_radius(),
                       within)) {
      continue;
    }
    within = std::min(within, gap_between(body, other));
  }
  return within;
}

bool TrueGeometry::touches(const Footprint& footprint, Pose pose) const {
  constexpr double kAnyGap = 1e-9;
  const RobotBody body{&footprint, pose};
  return gap_to_robots(body, gap_to_walkers(body, gap_to_walls(body, kAnyGap))) <= 0;
}

}  // namespace veer
