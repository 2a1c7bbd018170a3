#include "mesh.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "fields/openness.hpp"

namespace veer {
namespace {

// GEOS takes about as long over a triangle as other jobs do over this many cells.
constexpr int kCellsPerTriangle = 256;

}  // namespace

void Mesh::reset() {
  tiling_ = Tiling(steps_->grid().bounds(), kTileSide);
  tiles_.resize(tiling_.count());
  first_gaps_.assign(tiling_.count() + 1, 0);
  to_triangulate_.fill(tiling_.count());
  to_join_.reset(tiling_.count());
}

void Mesh::apply(std::span<const Change> changes) {
  for (const Change& change : changes) {
    if (opens_or_closes(*steps_, change)) to_triangulate_.add(tiling_.tile_of(change.cell));
  }
}

// A tile leaves its list only when it is done, because memory may run out on the way.
int Mesh::advance() {
  const bool joining = to_triangulate_.empty();
  WorkList& list = joining ? to_join_ : to_triangulate_;
  const int work = joining ? join(list.next()) : triangulate(list.next());
  list.take();
  if (ready()) {
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      first_gaps_[i + 1] = first_gaps_[i] + static_cast<GapId>(tiles_[i].gaps.size());
    }
  }
  return work;
}

Face Mesh::face_at(Cell cell) const {
  const int tile = tiling_.tile_of(cell);
  const std::vector<Triangle>& triangles = tiles_[tile].triangles;
  const auto holder = std::ranges::find_if(triangles, [&](const Triangle& triangle) {
    return triangle_holds(triangle, Vertex::centre_of(cell));
  });
  return {tile, static_cast<int>(holder - triangles.begin())};
}

const Gap& Mesh::gap(GapId id) const {
  const auto tile = std::ranges::upper_bound(first_gaps_, id) - first_gaps_.begin() - 1;
  return tiles_[tile].gaps[id - first_gaps_[tile]];
}

int Mesh::triangulate(int index) {
  Tile& tile = tiles_[index] = {};
  const Box box = tiling_.box_of(index);
  triangulator_.cover(*steps_, box, tile.triangles);

  std::vector<Edge> edges;
  for (int i = 0; i < std::ssize(tile.triangles); ++i) {
    const Triangle& corners = tile.triangles[i];
    for (int k = 0; k < 3; ++k) edges.push_back({corners[k], corners[(k + 1) % 3], {index, i}});
  }
  const auto ends = [](const Edge& edge) { return std::pair(edge.from, edge.to); };
  std::ranges::sort(edges, {}, ends);
  for (const Edge& edge : edges) {
    const auto twin = std::ranges::lower_bound(edges, std::pair(edge.to, edge.from), {}, ends);
    if (twin != edges.end() && twin->from == edge.to && twin->to == edge.from) {
      tile.whole_gaps.push_back({edge.face, twin->face, edge.to, edge.from});
    } else if (!is_wall(edge)) {
      tile.seams.push_back(edge);
    }
  }
  tiling_.for_each_tile(box.padded(1), [&](int near) { to_join_.add(near); });
  return box.width() * box.height() + kCellsPerTriangle * static_cast<int>(tile.triangles.size());
}

// An edge at the side of its tile never counts, because the cells beyond can change without it.
bool Mesh::is_wall(const Edge& edge) const {
  const Offset way = unit_step(edge.to - edge.from);
  if (way.dx != 0 && way.dy != 0) return false;
  const Box tile = tiling_.box_of(edge.face.tile);
  // From a corner on the edge to the cell that is ahead and to the right.
  const Offset beyond{std::min(way.dx + way.dy, 0), std::min(way.dy - way.dx, 0)};
  for (Cell corner = edge.from.cell(); corner != edge.to.cell(); corner = corner + way) {
    if (!tile.contains(corner + beyond) || steps_->open(corner + beyond)) return false;
  }
  return true;
}

int Mesh::join(int index) {
  Tile& tile = tiles_[index];
  tile.gaps = tile.whole_gaps;
  std::size_t pairs = 0;
  tiling_.for_each_tile(tiling_.box_of(index).padded(1), [&](int near) {
    for (const Edge& edge : tile.seams) {
      for (const Edge& other : tiles_[near].seams) add_overlap(edge, other, tile.gaps);
    }
    pairs += tile.seams.size() * tiles_[near].seams.size();
  });
  std::ranges::stable_sort(tile.gaps, {}, [](const Gap& gap) { return gap.from.triangle; });
  tile.first_exits.assign(tile.triangles.size() + 1, 0);
  for (const Gap& gap : tile.gaps) ++tile.first_exits[gap.from.triangle + 1];
  std::partial_sum(tile.first_exits.begin(), tile.first_exits.end(), tile.first_exits.begin());
  return static_cast<int>(pairs + tile.gaps.size());
}

// Edges of triangles that face each other lie on one line and run opposite ways.
void Mesh::add_overlap(const Edge& edge, const Edge& other, std::vector<Gap>& gaps) {
  if (leftness(edge.from, edge.to, other.from) != 0) return;
  if (leftness(edge.from, edge.to, other.to) != 0) return;
  const auto earlier = [&](Vertex a, Vertex b) { return edge.from < edge.to ? a < b : b < a; };
  const Vertex right = std::max(edge.from, other.to, earlier);
  const Vertex left = std::min(edge.to, other.from, earlier);
  if (earlier(right, left)) gaps.push_back({edge.face, other.face, left, right});
}

}  // namespace veer
