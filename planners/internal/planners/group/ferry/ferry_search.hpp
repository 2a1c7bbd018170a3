#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <veer/planners/options.hpp>

#include "planners/group/ferry/ferry_estimate.hpp"
#include "planners/search/best_first.hpp"
#include "planners/search/heap_queue.hpp"
#include "planners/search/packed_cell.hpp"
#include "planners/search/state_table.hpp"

namespace veer {

// Plans the moves of a traveller and a ferry together, on a grid that may change between calls.
class FerrySearch {
 public:
  // Reads `costs`, `heuristic_weight` and `give_up_after` of the options. Throws as FerryMoves
  // does. `grid` must outlive this.
  FerrySearch(const Grid& grid, const PlannerOptions& options, const FerryRules& rules,
              std::vector<Cell> goals);

  // The ferry must be on water. If it pauses, asking again goes on.
  Outcome plan(FerryState start, Search& search);
  // After a route was found: the state at each tick, from the start to a goal.
  [[nodiscard]] const std::vector<FerryState>& itinerary() const { return itinerary_; }
  [[nodiscard]] const FerryMoves& moves() const { return moves_; }

  // The state space, for BestFirst.
  bool close(NodeId id);
  [[nodiscard]] Cell cell_of(NodeId id) const { return nodes_[id].traveller.cell(); }
  [[nodiscard]] bool is_goal(NodeId id) const {
    return estimate_(nodes_[id].state()).together == Cost{};
  }
  void expand(NodeId id, HeapQueue<NodeId>& open);

 private:
  struct Node {
    Cost cost;
    PackedCell traveller;
    PackedCell ferry;
    NodeId parent = kNoNode;
    int steps = 0;  // Of both. Between equal costs the fewer win, so that neither wanders.
    bool closed = false;
    bool has_ridden = false;

    [[nodiscard]] FerryState state() const { return {traveller.cell(), ferry.cell()}; }
  };

  void catch_up();
  Outcome search_from(FerryState start, Search& search);
  void reach(FerryState state, NodeId parent, Cost tick, HeapQueue<NodeId>& open);
  [[nodiscard]] std::uint64_t key_of(FerryState state) const;
  [[nodiscard]] Cost itinerary_cost() const;

  FerryMoves moves_;
  std::vector<Cell> goals_;
  FerryEstimate estimate_;
  double estimate_weight_;
  std::int64_t most_expansions_;
  ChangeCursor cursor_;

  std::vector<Node> nodes_;
  StateTable best_node_;
  BestFirst<NodeId, HeapQueue> loop_{0};
  std::optional<FerryState> asked_;  // The start of the search under way, or of the last to fail.
  std::optional<Outcome> failure_;
  std::int64_t expansions_left_ = 0;
  std::vector<FerryState> itinerary_;
};

}  // namespace veer
