#pragma once

#include <cstdint>

#include <veer/fields/laser_map.hpp>

#include "core/plane.hpp"

namespace veer {

// Grows `map` to hold all within `reach` of `place`, and by as much again, so that a robot that
// drives on does not grow it at every step. False, with no change, if it would pass `most_cells`.
inline bool make_room(LaserMap& map, Point place, double reach, std::int64_t most_cells) {
  const Grid& grid = map.grid();
  const double furthest = kMaxGridSide * grid.frame().resolution();
  if (!(norm(place - grid.frame().origin().position()) < 2 * furthest)) return false;
  const Box needed = cells_around(grid.frame(), place, reach);
  if (needed.clipped(grid.bounds()) == needed) return true;
  const Box ample = cells_around(grid.frame(), place, 2 * reach);
  const Box whole = grid.bounds().including(ample.min).including(ample.max);
  if (std::max(whole.width(), whole.height()) > kMaxGridSide ||
      std::int64_t{whole.width()} * whole.height() > most_cells) {
    return false;
  }
  map.grow(whole);
  return true;
}

// Grows `map` to hold all of `prior`, which may have any frame, and takes its costs.
inline void take_whole_prior(LaserMap& map, const Grid& prior) {
  const Box all = prior.bounds();
  Box box;
  for (const Cell corner : {all.min, all.max, Cell{0, all.max.y}, Cell{all.max.x, 0}}) {
    box = box.including(map.grid().frame().cell_at(prior.frame().centre_of(corner)));
  }
  map.grow(box);
  map.set_prior(prior);
}

}  // namespace veer
