#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/cell_array.hpp"
#include "grid/tiles/route_ends.hpp"
#include "grid/tiles/tile_kernel.hpp"
#include "planners/search/packed_cell.hpp"

namespace veer {

// The cost between the roots of a search and the cells that it has reached. Only the sides of tiles
// are stored, each once, and the kernel works out the inside again when that is wanted. Tiles are
// stamped, never cleared.
class TileField {
 public:
  struct Tile {
    double key;  // Of its best entry in the queue; kNoLabel if it has none.
    std::uint32_t search;
    std::uint32_t fresh_sides;
  };

  // `ground` must outlive this.
  TileField(TileGround& ground, SearchWay way, std::size_t capacity);

  void reset();
  void touch();
  // Forgets every label.
  void restart(const RouteEnds& roots);

  [[nodiscard]] const TileGround& ground() const { return *ground_; }
  [[nodiscard]] SearchWay way() const { return way_; }
  [[nodiscard]] const RouteEnds& roots() const { return roots_; }
  // The plane of a search that passes where the vehicle faces `heading`.
  [[nodiscard]] int plane_facing(Offset heading) const {
    return plane_of(way_ == SearchWay::kForward ? heading : heading * -1) % ground_->planes();
  }

  [[nodiscard]] bool reached(Cell tile) const { return tiles_[index_of(tile)].search == search_; }
  // In the order in which they were reached.
  [[nodiscard]] std::span<const PackedCell> reached_tiles() const {
    return {order_.data(), reached_count_};
  }
  // The tile, with blank labels on its unshared sides if this search had not reached it.
  Tile& reach(Cell tile) {
    if (!reached(tile)) open(tile);
    return at(tile);
  }
  // These need reached().
  Tile& at(Cell tile) { return tiles_[index_of(tile)]; }
  [[nodiscard]] TileSides sides(Cell tile) const {
    SideLabels* const own = sides_ + index_of(tile) * tile_stride_;
    const std::ptrdiff_t left = tile_stride_ / 2;
    return {own + tile_stride_ + left, own + columns_ * tile_stride_, own + left, own};
  }
  // Solves the tile and lowers its sides.
  void expand(Cell tile, const TileEstimate& estimate, NeighbourKeys& keys) {
    kernel_.expand(problem(tile), estimate, keys);
    at(tile).fresh_sides = 0;
  }
  void solve(Cell tile, TileLabels& labels) { kernel_.solve(problem(tile), labels); }
  // Copies a corner's labels to the two sides of the tile diagonally beyond it.
  void pass_corner(Cell tile, Offset towards);

  // Whether `cell` is labelled or could be from next door, so that a change there matters.
  [[nodiscard]] bool touches(Cell tile, Cell cell) const;
  [[nodiscard]] bool touches(Cell cell) const;

 private:
  // There is a ring of tiles that are never reached, for the outer sides and stamps.
  [[nodiscard]] std::ptrdiff_t index_of(Cell tile) const {
    return (tile.y + 1) * columns_ + tile.x + 1;
  }
  TileProblem problem(Cell tile) {
    return {ground_,         way_,         ground_->cells(tile), sides(tile), at(tile).fresh_sides,
            roots_.in(tile), &root_labels_};
  }
  void open(Cell tile);

  TileGround* ground_;
  SearchWay way_;
  TileKernel kernel_ = fastest_tile_kernel();
  RouteEnds roots_;
  std::array<double, kHeadings> root_labels_{};
  CellArray<Tile> tiles_;
  CellArray<SideLabels> side_memory_;
  SideLabels* sides_ = nullptr;  // Each tile's top, then its left, on whole cache lines.
  std::ptrdiff_t tile_stride_;
  std::ptrdiff_t columns_ = 0;
  CellArray<PackedCell> order_;
  std::size_t reached_count_ = 0;
  std::uint32_t search_ = 1;
};

}  // namespace veer
