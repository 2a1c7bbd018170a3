#pragma once

#include <cstdint>

#include "core/cell_array.hpp"
#include "grid/tiles/tile_ground.hpp"

namespace veer {

// Where a detour can rejoin the last route: one cell on a side of each tile that the route passes,
// from which the rest of it is still legal. A search that has no key under the cost by such a join
// is done, so it need not follow the route to its end.
class RouteJoins {
 public:
  struct Join {
    Cost rest;
    std::uint32_t stamp;
    std::uint32_t next_corner : 23;  // Of the route.
    std::uint32_t place : 6;         // In the tile.
    std::uint32_t heading : 3;       // Of the route's step from there.
  };

  // `ground` must outlive this.
  explicit RouteJoins(const TileGround& ground) : ground_(&ground) {}

  void reset();
  void touch() { joins_.touch(); }
  // Prices `route` on the present map. It must not change while its joins are used.
  void assign(const Path& route);
  // Null if `tile` has none.
  [[nodiscard]] const Join* in(Cell tile) const {
    const Join& join = joins_[index_of(tile)];
    return join.stamp == stamp_ ? &join : nullptr;
  }
  // Extends `path`, which ends at `join`, along the rest of the route.
  void extend(const Join& join, Path& path) const;

 private:
  [[nodiscard]] std::ptrdiff_t index_of(Cell tile) const { return tile.y * columns_ + tile.x; }

  const TileGround* ground_;
  const Path* route_ = nullptr;
  CellArray<Join> joins_;
  std::ptrdiff_t columns_ = 0;
  std::uint32_t stamp_ = 1;
};

}  // namespace veer
