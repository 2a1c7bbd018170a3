#include "route/goal_place.hpp"

#include "route/map_gap.hpp"

namespace veer::navigation {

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
      const double gap = gap_on_map(surface.grid(), body, place, goal.heading, margin + within);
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
