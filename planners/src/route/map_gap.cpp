#include "route/map_gap.hpp"

namespace veer::navigation {

double gap_on_map(const Grid& costmap, const Body& body, Point place, std::optional<double> heading,
                  double most) {
  const Frame& frame = costmap.frame();
  const Axes robot({place.x, place.y, heading.value_or(0)});
  const double reach = (heading ? body.radius() : body.half_width()) + most + frame.resolution();
  const Box box = cells_around(frame, place, reach).clipped(costmap.bounds());
  double least = most + frame.resolution() / 2;
  for (int y = box.min.y; y <= box.max.y && !box.empty(); ++y) {
    const std::span<const CellCost> row = costmap.row(y);
    for (int x = box.min.x; x <= box.max.x; ++x) {
      if (row[x] != kLethal) continue;
      const Point local = robot.to_local(frame.centre_of({x, y}));
      if (!heading) {
        least = std::min(least, norm(local) - body.half_width());
      } else if (body.least_distance_to(local) < least) {
        least = std::min(least, body.footprint().distance_to(local));
      }
    }
  }
  return std::min(most, least - frame.resolution() / 2);
}

}  // namespace veer::navigation
