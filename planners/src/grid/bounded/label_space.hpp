#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include <veer/planners/search.hpp>

#include "core/directions.hpp"
#include "grid/bounded/tradeoff.hpp"
#include "planners/search/heap_queue.hpp"
#include "planners/search/packed_cell.hpp"
#include "planners/search/state_table.hpp"

namespace veer {

// One for each Resource.
inline constexpr std::size_t kMostLimits = 2;

// The state space of partial routes, each with its cost and what it has left of each limit. A cell
// keeps every route that no other beats on all of those counts.
class LabelSpace {
 public:
  // The references must outlive this, and their fields be current whenever it is used.
  LabelSpace(const StepCosts& steps, const CostToGoal& to_goal, const std::deque<Gauge>& gauges,
             const std::deque<Tradeoff>& tradeoffs, std::size_t capacity);

  // A goal must be within reach of the start. The queue then runs empty only for want of room.
  void start(const Request& request, HeapQueue<NodeId>& open);
  // The label on the way to `goal` that stands where `request` does, with as much left of each
  // limit; or kNoNode.
  [[nodiscard]] NodeId find_on_route(NodeId goal, const Request& request) const;
  // Writes the route from the label `first` to `goal` with its broken limits, and returns its cost.
  Cost write_route(NodeId first, NodeId goal, Search& search) const;

  bool close(NodeId id);
  [[nodiscard]] Cell cell_of(NodeId id) const { return labels_[id].place.cell(); }
  [[nodiscard]] bool is_goal(NodeId id) const { return to_goal_->at(cell_of(id)) == Cost{}; }
  void expand(NodeId id, HeapQueue<NodeId>& open);

  static constexpr NodeId kFirstLabel = 0;

 private:
  static constexpr Direction kAnyHeading = kDirections;
  // What is left of a limit that no way on can keep. All such routes are alike in that respect.
  static constexpr Cost kBroken{-1};

  struct Label {
    Cost cost;
    std::array<Cost, kMostLimits> left{};
    PackedCell place;
    Direction heading = kAnyHeading;
    NodeId parent = kNoNode;
    NodeId next_closed = kNoNode;  // At the same place and heading.
  };

  [[nodiscard]] Label label_for(const Request& request) const;
  [[nodiscard]] Cost unless_doomed(std::size_t rank, Cell cell, Cost left) const;
  [[nodiscard]] std::uint64_t state_of(const Label& label) const;
  [[nodiscard]] bool dominated(const Label& label) const;
  [[nodiscard]] Cost least_rest(const Label& label) const;
  void push(const Label& label, HeapQueue<NodeId>& open);

  const StepCosts* steps_;
  const CostToGoal* to_goal_;
  const std::deque<Gauge>* gauges_;
  const std::deque<Tradeoff>* tradeoffs_;
  std::size_t capacity_;
  std::vector<Label> labels_;
  StateTable newest_closed_;
  std::optional<std::size_t> sure_rank_;  // The first limit that can be kept: the answer keeps it.
  bool overflowed_ = false;
};

}  // namespace veer
