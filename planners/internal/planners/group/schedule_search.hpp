#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "planners/group/reservations.hpp"
#include "planners/search/best_first.hpp"
#include "planners/search/heap_queue.hpp"
#include "planners/search/state_table.hpp"

namespace veer {

// Finds one agent a way through the reservations of others.
class ScheduleSearch {
 public:
  // Empty if it finds none, or `search` stops it. Nobody else may hold the start at tick 0.
  std::optional<Schedule> find(const Errand& errand, const Reservations& others, Search& search);
  // The same, but only along `guide`, a legal schedule to a goal, and at hardly more than its cost.
  // It needs no distances, and so is much quicker.
  std::optional<Schedule> find_near(const Schedule& guide, const Errand& errand,
                                    const Reservations& others, Search& search);

  // The state space, for BestFirst.
  [[nodiscard]] bool close(NodeId id) const { return best_node_.find(nodes_[id].state) == id; }
  [[nodiscard]] Cell cell_of(NodeId id) const { return nodes_[id].cell; }
  [[nodiscard]] bool is_goal(NodeId id) const;
  void expand(NodeId id, HeapQueue<NodeId>& open);

 private:
  struct Node {
    Cell cell;
    Ticks ticks;  // From its arrival until it must be gone.
    std::optional<Offset> heading;
    Cost cost;
    NodeId parent = kNoNode;
    std::uint64_t state = 0;
  };

  std::optional<Schedule> run(const Errand& errand, const Reservations& others, Search& search);
  [[nodiscard]] Cost rest_from(Cell cell) const;
  void enter(NodeId from, Offset move, Cost price, HeapQueue<NodeId>& open);
  void reach(Node node, std::size_t gap, HeapQueue<NodeId>& open);
  [[nodiscard]] Schedule schedule_to(NodeId goal) const;

  Errand errand_;
  const Reservations* others_ = nullptr;
  Cost limit_ = Cost::infinite();  // Finite when there is a guide.
  StateTable beside_guide_;        // From a cell to its place in `guided_rests_`.
  std::vector<Cost> guided_rests_;
  std::vector<Node> nodes_;
  StateTable best_node_;
  BestFirst<NodeId, HeapQueue> loop_{0};
};

}  // namespace veer
