#pragma once

// Jump point search (Harabor and Grastien, 2011), exact on maps where every open cell costs the
// same, with the block scans and the pruning of diagonal jump points of their 2014 paper. It
// departs in that jumps are kept between queries, so they cannot stop at the goal: a node instead
// asks, in constant time, whether one of its diagonals meets the goal's row or column in the open.

#include <cstddef>
#include <cstdint>
#include <span>

#include <veer/planners/options.hpp>

#include "grid/jump/jump_graph.hpp"
#include "grid/jump/sweep_marks.hpp"
#include "planners/search/best_first.hpp"
#include "search/bucket_queue.hpp"

namespace veer {

class JumpSearch {
 public:
  using NodeId = JumpGraph::NodeId;

  // `steps` must outlive this.
  JumpSearch(const StepCosts& steps, const PlannerOptions& options);

  [[nodiscard]] bool cluttered() const { return graph_.cluttered(); }
  void touch() { graph_.touch(); }

  // As in GridPlanner.
  void reset();
  void read_rows(int first_row, int end_row) { graph_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) { goal_cross_outdated_ |= graph_.apply(changes); }
  [[nodiscard]] bool survives(Cell cell) const { return marking_ && !marks_.scanned_near(cell); }
  void begin(const Request& request);
  Outcome resume(Search& search);

  // The state space.
  bool close(NodeId id) { return !std::exchange(graph_[id].closed, true); }
  Cell cell_of(NodeId id) { return graph_[id].cell.cell(); }
  [[nodiscard]] bool is_goal(NodeId id) const { return id == goal_id_; }
  void expand(NodeId id, BucketQueue<NodeId>& open);

 private:
  void follow(NodeId id, JumpGraph::Fan fan, Direction ahead, BucketQueue<NodeId>& open);
  void relax(NodeId from, NodeId to, Cost cost, Direction arrival, BucketQueue<NodeId>& open);
  [[nodiscard]] bool meets_goal(Cell cell, JumpGraph::Fan fan, Direction ahead) const;
  void find_goal_cross();
  void write_path(Path& path);

  const StepCosts* steps_;
  JumpGraph graph_;
  SweepMarks marks_;
  BestFirst<NodeId, BucketQueue> loop_;
  std::size_t cache_bytes_;
  Search* search_ = nullptr;  // During resume().
  std::uint32_t number_ = 0;
  bool reuses_jumps_ = false;
  bool marking_ = false;  // Only a search on a budget pays for the marks.
  bool goal_cross_outdated_ = false;
  NodeId start_id_{};
  NodeId goal_id_{};
  Cell goal_;
  Box goal_cross_;  // How far the goal's row and column are open.
};

}  // namespace veer
