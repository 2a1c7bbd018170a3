#pragma once

// A* whose nodes are tiles, after Block A* (Yap, Burch, Holte and Schaeffer, 2011). Expanding a
// tile settles all its cells and passes the lowered ones on its sides to its neighbours; a tile's
// key is the least key of those. Exact with any admissible heuristic. It departs from the paper in
// having no database of blocks: a vector kernel solves each tile as it comes, under any cost model.

#include <cstddef>
#include <cstdint>
#include <utility>

#include "grid/tiles/route_joins.hpp"
#include "grid/tiles/tile_trace.hpp"
#include "planners/search/best_first.hpp"
#include "search/bucket_queue.hpp"

namespace veer {

// An earlier search from the targets, whose labels bound the rest of a route from below. Where it
// has none, its keys do: it aimed at `anchor`, and expanded every key under `frontier`.
struct TileGuide {
  const TileField* field = nullptr;
  Cell anchor{};
  Cost frontier{};
  const RouteJoins* joins = nullptr;  // Further targets.
};

class TileSearch {
 public:
  // `ground` must outlive this.
  TileSearch(TileGround& ground, SearchWay way, std::size_t capacity);

  TileField& field() { return field_; }
  [[nodiscard]] const TileField& field() const { return field_; }
  BestFirst<PackedCell, BucketQueue>& loop() { return loop_; }

  void start(const RouteEnds& roots, const RouteEnds& targets);
  Progress run(const TileGuide& guide, Search& search);
  // After Progress::kFound: extends `path` from the target to a root.
  void trace_back(Path& path) { trace_.trace_back(field_, target_, path); }
  // Null unless that target was one of the guide's joins.
  [[nodiscard]] const RouteJoins::Join* joined_at() const { return joined_at_; }
  // Later runs then go on to the bound of loop().
  void forget_targets() { seeks_targets_ = false; }
  // Queues a tile that has been reached, to be solved from all its sides before any other.
  void reopen(Cell tile);
  [[nodiscard]] bool reopened(Cell tile) { return field_.at(tile).key == least_key_; }
  // How many tiles it has expanded that its guide had not reached, since the last call.
  std::int64_t take_strays() { return std::exchange(strays_, 0); }

  // The state space.
  static constexpr Cost kLargestKey{std::int64_t{1} << 49};
  bool close(PackedCell state);
  [[nodiscard]] Cell cell_of(PackedCell state) const;
  static bool is_goal(PackedCell state) { return state == kTarget; }
  void expand(PackedCell state, BucketQueue<PackedCell>& open);

 private:
  // No tile has this name. It stands for the best target in the queue.
  static constexpr PackedCell kTarget{Cell{0xffff, 0xffff}};

  void enqueue(Cell name, double key, unsigned fresh_sides);
  void consult_guide(Cell tile);
  void try_join(Cell tile, const RouteJoins::Join& join);
  void look_for_targets(Cell tile, std::uint64_t places);

  TileField field_;
  TileTrace trace_;
  BestFirst<PackedCell, BucketQueue> loop_;
  RouteEnds targets_;
  TilePlace target_;
  const RouteJoins::Join* joined_at_ = nullptr;
  Cost best_;  // Of a whole route by that target.
  TileEstimate estimate_{};
  std::array<SideLabels, kHeadings> blank_side_{};
  TileGuide guide_;  // These two only during run().
  Search* search_ = nullptr;
  double least_key_ = 0;  // Under every key that a label can have.
  std::int64_t strays_ = 0;
  bool seeks_targets_ = false;
};

}  // namespace veer
