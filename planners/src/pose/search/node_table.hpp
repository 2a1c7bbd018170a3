#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "planners/search/state_table.hpp"
#include "pose/lattice/lattice.hpp"

namespace veer::lattice {

struct Node {
  State state;
  NodeId next;  // In the same slot.
  Cost cost = Cost::infinite();
  Cost estimate{};
  NodeId parent = kNoNode;
  std::uint16_t via = 0;  // Which of the parent's moves, or without one, which entry.
  bool is_spent = false;  // It has been expanded in this round.
  bool is_open = false;   // Its cost has fallen since it was last expanded.
};

// The nodes of a search, found by their states. Slots repeat across the map as tiles do, so near
// states share cache lines. A slot that points at another's node is empty, so none is ever cleared.
class NodeTable {
 public:
  NodeTable(std::size_t capacity, int spacing)
      : capacity_(capacity), spacing_(spacing), slots_(kSide * kSide * 2 * kHeadingCount) {
    nodes_.reserve(capacity);
  }

  void clear() { nodes_.clear(); }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  Node& operator[](NodeId id) { return nodes_[id]; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }

  // kNoNode if there is none.
  [[nodiscard]] NodeId find(State state) const {
    NodeId id = first_in(slot_of(state));
    while (id != kNoNode && nodes_[id].state != state) id = nodes_[id].next;
    return id;
  }
  // kNoNode if it is full.
  NodeId add(State state) {
    if (nodes_.size() == capacity_) return kNoNode;
    const std::size_t slot = slot_of(state);
    nodes_.push_back({state, first_in(slot)});
    return slots_[slot] = static_cast<NodeId>(nodes_.size() - 1);
  }

 private:
  static constexpr std::size_t kSide = 128;

  [[nodiscard]] std::size_t slot_of(State state) const {
    const auto along = [&](int cells) {
      return static_cast<std::size_t>(spacing_ == 1 ? cells : cells / spacing_) % kSide;
    };
    const std::size_t plane = state.reversing ? kSide : 0;
    return ((plane + along(state.cell.y)) * kSide + along(state.cell.x)) * kHeadingCount +
           state.heading;
  }
  [[nodiscard]] NodeId first_in(std::size_t slot) const {
    const NodeId id = slots_[slot];
    return id < nodes_.size() && slot_of(nodes_[id].state) == slot ? id : kNoNode;
  }

  std::size_t capacity_;
  int spacing_;
  std::vector<NodeId> slots_;
  std::vector<Node> nodes_;
};

}  // namespace veer::lattice
