#include "grid/tiles/tile_trace.hpp"

#include <algorithm>

namespace veer {

void TileTrace::trace_back(TileField& field, TilePlace place, Path& path) {
  for (Solved& solved : solved_) solved.tile = {-1, -1};
  path.extend_to(place.cell);
  // Trying the nearest headings first keeps the route's corners few.
  int heading = place.plane;
  while (place.cost != Cost{} && place.cell != field.roots().cells().front()) {
    if (step_back(field, place, heading)) continue;
    path.extend_to(place.cell);
    for (const int turn : {1, 7, 2, 6, 3, 5, 4}) {
      if (!step_back(field, place, (heading + turn) % kHeadings)) continue;
      heading = (heading + turn) % kHeadings;
      break;
    }
  }
  path.extend_to(place.cell);
}

// Moves `place` one step against `heading`, if a cheapest route comes that way.
bool TileTrace::step_back(TileField& field, TilePlace& place, int heading) {
  const TileGround& ground = field.ground();
  const Cell before = place.cell - kHeadingSteps[heading];
  const Cost step = field.way() == SearchWay::kForward ? ground.steps().step(before, place.cell)
                                                       : ground.steps().step(place.cell, before);
  if (!step.finite()) return false;
  const int plane = ground.planes() > 1 ? heading : 0;
  const Cost left =
      place.cost - step - (plane == place.plane ? Cost{} : ground.turn(plane, place.plane));
  const Box tiles = tiles_holding(place.cell).clipped(tiles_holding(before));
  const auto slot = [&](Cell tile) -> Solved& { return solved_[tile.y % 2 * 2 + tile.x % 2]; };
  // Two tiles hold the step only if it runs along a side, whose labels both know.
  const Cell tile = slot(tiles.max).tile == tiles.max ? tiles.max : tiles.min;
  if (!field.reached(tile)) return false;
  Solved& solved = slot(tile);
  if (solved.tile != tile) field.solve(solved.tile = tile, solved.labels);
  if (solved.labels[plane][place_in(tile, before)] != label_of(left)) return false;
  place = {before, plane, left};
  return true;
}

}  // namespace veer
