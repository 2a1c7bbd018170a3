#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <veer/core/cost_model.hpp>
#include <veer/planners/plan.hpp>

namespace veer {

/// The estimate of the cost to the goal. Each is scaled by the cheapest terrain weight.
enum class Heuristic : std::uint8_t {
  kForMoves,  ///< Octile, Manhattan or Chebyshev: whichever is exact on an empty map.
  kZero,
  kEuclidean,
  kOctile,
  kManhattan,
  kChebyshev,
  kLandmarks,  ///< Distances from a few far cells, worked out at the first query.
  kPortals     ///< Distances between the passages that join the map's zones.
};

/// Which of two equally promising cells is expanded first.
enum class TieBreak : std::uint8_t {
  kDeepest,  ///< The one further along its route.
  kCross,    ///< The one nearer the straight line from start to goal.
  kLifo      ///< The one found last.
};

enum class QueueKind : std::uint8_t {
  kBuckets,  ///< Fastest. Costs are the same, but cells are expanded only roughly in order.
  kHeap      ///< Expands in textbook order.
};

/// How `potential_field` leaves a local minimum.
enum class Escape : std::uint8_t { kRandomWalk, kRandomRun };

/// Where `roadmap` puts its nodes in the triangles of free space.
enum class RoadmapNodes : std::uint8_t { kMidpoints, kCentroids };

/// A soft limit for `bounded_astar`. A step uses its length × the rate of the terrain entered,
/// plus the height gained × `climb`, all in map units.
struct Limit {
  Resource resource = Resource::kTime;
  double at_most = 0;  ///< For the whole journey, Request::used included.
  double rate = 1;     ///< On terrain that `terrain_rates` does not list.
  std::map<TerrainKind, double> terrain_rates{};
  double climb = 0;
};

/// Settings for any planner. docs/planners.md says which planner reads which.
struct PlannerOptions {
  CostModel costs{};
  Heuristic heuristic = Heuristic::kForMoves;
  double heuristic_weight = 1;  ///< Above 1, searches are faster and no longer exact.
  TieBreak tie_break = TieBreak::kDeepest;
  QueueKind queue = QueueKind::kBuckets;
  /// If not 0, the most entries that the queue, and corners that a path, may hold. The memory is
  /// reserved at construction, and a search that needs more gives up with Reason::kCapacity.
  std::size_t capacity = 0;
  /// The most memory, in bytes, for what only speeds up later queries, such as landmarks.
  std::size_t cache_bytes = std::size_t{256} << 20;
  std::uint64_t seed = 0;   ///< For planners that draw random numbers.
  bool mark_traps = false;  ///< Keep out of concave pockets that hold neither start nor goal.
  Escape escape = Escape::kRandomWalk;
  /// The work after which a method that could run very long gives up, in expansions for one query.
  /// 0 lets the planner choose from the size of the map.
  std::int64_t give_up_after = 0;
  RoadmapNodes roadmap_nodes = RoadmapNodes::kMidpoints;
  std::vector<Limit> limits{};                 ///< Most important first.
  std::map<std::string, double> parameters{};  ///< For planners of your own.
  /// Lets a search on a budget end however the map and the start change, by answering from a recent
  /// copy of the map: see Plan::provisional() and Plan::open_stretch(). It works for any planner
  /// that a Registry or make_planner() makes, and takes the memory of a second grid.
  bool provisional = false;
};

}  // namespace veer
