#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "fields/tiles/tiling.hpp"
#include "fields/tiles/work_list.hpp"
#include "triangulator.hpp"

namespace veer {

// Which triangle of which tile.
struct Face {
  int tile = 0;
  int triangle = 0;

  friend bool operator==(Face, Face) = default;
};

// The stretch of edge by which one leaves a triangle for the next, with its ends as seen in
// passing.
struct Gap {
  Face from;
  Face to;
  Vertex left;
  Vertex right;
};

using GapId = std::uint32_t;

// The free space of a grid as triangles. Two open cells are joined by steps just when their
// triangles are joined by gaps. Each tile is triangulated alone, so a change redoes only its own.
class Mesh {
 public:
  static constexpr int kTileSide = 32;

  // `steps` must outlive this.
  explicit Mesh(const StepCosts& steps) : steps_(&steps) {}

  // After the grid was replaced, and before first use.
  void reset();
  void apply(std::span<const Change> changes);

  // Call advance() until ready(). It returns its work, as about that of looking at so many cells.
  [[nodiscard]] bool ready() const { return to_triangulate_.empty() && to_join_.empty(); }
  int advance();

  // The rest need ready().

  // The one that holds the centre of `cell`, which must be open.
  [[nodiscard]] Face face_at(Cell cell) const;
  [[nodiscard]] const Triangle& triangle(Face face) const {
    return tiles_[face.tile].triangles[face.triangle];
  }
  [[nodiscard]] std::size_t gap_count() const { return first_gaps_.back(); }
  [[nodiscard]] const Gap& gap(GapId id) const;

  // Calls `visit(GapId, const Gap&)` for each way out of `face`.
  template <class Visit>
  void for_each_exit(Face face, Visit&& visit) const {
    const Tile& tile = tiles_[face.tile];
    for (GapId i = tile.first_exits[face.triangle]; i < tile.first_exits[face.triangle + 1]; ++i) {
      visit(first_gaps_[face.tile] + i, tile.gaps[i]);
    }
  }

 private:
  // With its triangle on the left.
  struct Edge {
    Vertex from;
    Vertex to;
    Face face;
  };
  struct Tile {
    std::vector<Triangle> triangles;
    std::vector<Gap> whole_gaps;  // Where two of them share a whole edge.
    std::vector<Edge> seams;      // The other edges, except walls.
    std::vector<Gap> gaps;        // All that leave its triangles, in their order.
    std::vector<GapId> first_exits;
  };

  int triangulate(int index);
  [[nodiscard]] bool is_wall(const Edge& edge) const;
  int join(int index);
  static void add_overlap(const Edge& edge, const Edge& other, std::vector<Gap>& gaps);

  const StepCosts* steps_;
  Triangulator triangulator_;
  Tiling tiling_;
  std::vector<Tile> tiles_;
  std::vector<GapId> first_gaps_;  // For each tile, and one past the last.
  WorkList to_triangulate_;
  WorkList to_join_;
};

}  // namespace veer
