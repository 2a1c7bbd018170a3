#include "grid/tiles/route_joins.hpp"

#include <algorithm>

namespace veer {

void RouteJoins::reset() {
  const Cell last = tiles_holding(ground_->steps().grid().bounds().max).max;
  columns_ = last.x + 1;
  joins_.resize(static_cast<std::size_t>(columns_ * (last.y + 1)));
}

void RouteJoins::assign(const Path& route) {
  constexpr std::uint32_t kLastCorner = (1U << 23) - 1;
  if (++stamp_ == 0) {
    std::ranges::fill(joins_.all(), Join{});
    stamp_ = 1;
  }
  route_ = &route;
  const std::span<const Cell> corners = route.corners();
  if (corners.empty() || corners.size() > kLastCorner) return;
  Cost rest;
  for (auto corner = static_cast<std::uint32_t>(corners.size() - 1); corner > 0; --corner) {
    const Offset step = unit_step(corners[corner] - corners[corner - 1]);
    if (corner + 1 < corners.size()) {
      rest +=
          ground_->turn(plane_of(step), plane_of(unit_step(corners[corner + 1] - corners[corner])));
    }
    for (Cell cell = corners[corner]; cell != corners[corner - 1];) {
      cell = cell - step;
      rest += ground_->steps().step(cell, cell + step);
      if (!rest.finite()) return;
      const Box tiles = tiles_holding(cell);
      if (tiles.min == tiles.max) continue;
      // Of the tiles that share the cell, the one that the route is leaving.
      const Cell tile{step.dx > 0 ? tiles.min.x : tiles.max.x,
                      step.dy > 0 ? tiles.min.y : tiles.max.y};
      if (in(tile) != nullptr) continue;
      joins_[index_of(tile)] = {rest, stamp_, corner & kLastCorner,
                                static_cast<std::uint32_t>(place_in(tile, cell)) & 63U,
                                static_cast<std::uint32_t>(plane_of(step)) & 7U};
    }
  }
}

void RouteJoins::extend(const Join& join, Path& path) const {
  for (const Cell corner : route_->corners().subspan(join.next_corner)) path.extend_to(corner);
}

}  // namespace veer
