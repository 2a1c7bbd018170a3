#include "route/goal_place.hpp"

namespace veer::navigation {
namespace {

// From the body at `place` to the nearest lethal cell, up to `most`. Without a heading, the body is
// taken to stand side on.
double gap_at_place(const Grid& costmap, const Body& body, Point place,
                    std::optional<double> heading, double most) {
  const Frame& frame = costmap.frame();
  const Axes robot({place.x, place.y, heading.value_or(0)});
  const double reach = (heading ? body.radius() : body.half_width()) + most + frame.resolution();
  double least = most;
  for_each_cell(cells_around(frame, place, reach).clipped(costmap.bounds()), [&](Cell cell) {
    if (costmap.at(cell) != kLethal) return;
    const Point local = robot.to_local(frame.centre_of(cell));
    const double distance =
        heading ? body.footprint().distance_to(local) : norm(local) - body.half_width();
    least = std::min(least, distance - frame.resolution() / 2);
  });
  return least;
}

}  // namespace

std::optional<Point> place_for(const Goal& goal, const CostSurface& surface, const Body& body,
                               double margin) {
  constexpr int kRings = 12;
  constexpr int kSpokes = 16;
  constexpr double kAmple = 0.06;  // Metres to spare, from the walls and within the tolerance.
  if (surface.is_open(goal.position)) return goal.position;
  std::optional<Point> best;
  double most_spare = 0;
  for (int ring = 0; ring < kRings; ++ring) {
    const double distance = goal.tolerance * ring / kRings;
    const double within = std::min(kAmple, goal.tolerance - distance);
    for (int spoke = 0; spoke < (ring == 0 ? 1 : kSpokes) && within > most_spare; ++spoke) {
      const double angle =
          surface.grid().frame().origin().yaw + 2 * std::numbers::pi * spoke / kSpokes;
      const Point place = goal.position + unit_at(angle) * distance;
      if (!std::isfinite(surface.escape_cost(place, place))) continue;
      const double gap = gap_at_place(surface.grid(), body, place, goal.heading, margin + within);
      if (gap - margin <= most_spare) continue;
      most_spare = gap - margin + 1e-9;
      best = place;
    }
  }
  if (best) return best;
  // Half a cell is kept back, so that stopping near the route's end is still arriving.
  const std::optional<Cell> open =
      surface.nearest_open(goal.position, goal.tolerance - surface.resolution() / 2);
  return open ? std::optional(surface.grid().frame().centre_of(*open)) : std::nullopt;
}

}  // namespace veer::navigation
