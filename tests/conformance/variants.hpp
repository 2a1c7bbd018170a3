#pragma once

#include <ostream>
#include <string>
#include <vector>

#include <veer/planners/options.hpp>

namespace veer::testing {

// PlannerOptions::give_up_after for incomplete planners, whose own choice suits large maps.
inline constexpr std::int64_t kPatienceOnSmallMaps = 2000;

// A planner with options that take it through other code than its defaults do.
struct Variant {
  std::string name;
  std::string planner;
  PlannerOptions options;

  friend std::ostream& operator<<(std::ostream& out, const Variant& variant) {
    return out << variant.name;
  }
};

inline std::vector<Variant> variants() {
  return {
      {"astar_zero", "astar", {.heuristic = Heuristic::kZero}},
      {"astar_euclidean", "astar", {.heuristic = Heuristic::kEuclidean}},
      {"astar_octile", "astar", {.heuristic = Heuristic::kOctile}},
      {"astar_manhattan", "astar", {.heuristic = Heuristic::kManhattan}},
      {"astar_chebyshev", "astar", {.heuristic = Heuristic::kChebyshev}},
      {"astar_half_weight", "astar", {.heuristic_weight = 0.5}},
      {"astar_double_weight", "astar", {.heuristic_weight = 2}},
      {"astar_cross", "astar", {.tie_break = TieBreak::kCross}},
      {"astar_lifo", "astar", {.tie_break = TieBreak::kLifo}},
      {"astar_heap", "astar", {.queue = QueueKind::kHeap}},
      {"astar_heap_cross", "astar", {.tie_break = TieBreak::kCross, .queue = QueueKind::kHeap}},
      {"astar_heap_lifo", "astar", {.tie_break = TieBreak::kLifo, .queue = QueueKind::kHeap}},
      {"astar_heap_weighted", "astar", {.heuristic_weight = 1.5, .queue = QueueKind::kHeap}},
      {"auto_without_cache", "auto", {.cache_bytes = 0}},
      {"auto_provisional", "auto", {.provisional = true}},
      {"splice_provisional", "splice", {.provisional = true}},
      {"dijkstra_heap", "dijkstra", {.queue = QueueKind::kHeap}},
      {"astar_landmarks", "astar", {.heuristic = Heuristic::kLandmarks}},
      {"astar_portals", "astar", {.heuristic = Heuristic::kPortals}},
      {"greedy_traps", "greedy", {.mark_traps = true}},
      {"potential_field_traps", "potential_field", {.mark_traps = true}},
      {"potential_field_run", "potential_field", {.escape = Escape::kRandomRun}},
      {"ida_star_small_cache", "ida_star", {.cache_bytes = 1024}},
#ifdef VEER_WITH_ROADMAP
      {"roadmap_centroids", "roadmap", {.roadmap_nodes = RoadmapNodes::kCentroids}},
#endif
  };
}

}  // namespace veer::testing
