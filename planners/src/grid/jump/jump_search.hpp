#pragma once

// Jump point search (Harabor and Grastien, 2011), exact on maps where every open cell costs the
// same, with the block scans and the pruning of diagonal jump points of their 2014 paper. It
// departs in that jumps are kept between queries, so they cannot stop at the goal: a node instead
// asks, in constant time, whether one of its diagonals meets the goal's row or column in the open.
// With four moves, runs along a row take the place of the diagonals.

#include <algorithm>
#include <array>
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

  static constexpr std::size_t kMostGoals = 8;

  // `steps` must outlive this.
  JumpSearch(const StepCosts& steps, const PlannerOptions& options);

  [[nodiscard]] bool cluttered() const { return graph_.cluttered(); }
  void touch() { graph_.touch(); }

  // As in GridPlanner.
  void reset();
  void read_rows(int first_row, int end_row) { graph_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) { crosses_outdated_ |= graph_.apply(changes); }
  [[nodiscard]] bool survives(Cell cell) const { return marking_ && !marks_.scanned_near(cell); }
  void begin(const Request& request);
  Outcome resume(Search& search);

  // The state space.
  bool close(NodeId id) { return !std::exchange(graph_[id].closed, true); }
  Cell cell_of(NodeId id) { return graph_[id].cell.cell(); }
  [[nodiscard]] bool is_goal(NodeId id) const {
    return std::ranges::any_of(goals(), [id](const Goal& goal) { return goal.id == id; });
  }
  void expand(NodeId id, BucketQueue<NodeId>& open);

 private:
  struct Goal {
    Cell cell;
    NodeId id{};
    Box cross{};  // How far its row and column are open.
  };

  [[nodiscard]] std::span<const Goal> goals() const { return std::span(goals_).first(goal_count_); }
  [[nodiscard]] Cost estimate(Cell cell) const;
  void follow(NodeId id, JumpGraph::Fan fan, Direction ahead, BucketQueue<NodeId>& open);
  void relax(NodeId from, NodeId to, Cost cost, Direction arrival, BucketQueue<NodeId>& open);
  [[nodiscard]] bool meets(const Goal& goal, Cell cell, JumpGraph::Fan fan, Direction ahead) const;
  void find_goal_crosses();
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
  bool crosses_outdated_ = false;
  NodeId start_id_{};
  std::array<Goal, kMostGoals> goals_{};
  std::size_t goal_count_ = 0;
};

}  // namespace veer
