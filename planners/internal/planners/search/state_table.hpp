#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include <veer/core/cost.hpp>

namespace veer {

// The place of a node in a search's own list.
using NodeId = std::uint32_t;
inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();

// A tie-break for HeapQueue: the node with the least `rest` to go, and of those the first found. No
// two nodes are equal under it, so every standard library expands them in one order.
constexpr std::int64_t nearest_then_oldest(Cost rest, NodeId node) {
  constexpr std::int64_t kFurthest = std::numeric_limits<std::int32_t>::max();
  return std::min(rest.units() >> 12, kFurthest) << 32 | node;
}

// A hash table from states to nodes, for spaces too large to have an array. It probes linearly,
// and stamps its slots so that clearing takes no time. Up to `capacity` states allocate nothing.
class StateTable {
 public:
  explicit StateTable(std::size_t capacity = 0)
      : slots_(std::bit_ceil(std::max(2 * capacity + 2, kFewestSlots))) {}

  void clear() {
    size_ = 0;
    if (++stamp_ != 0) return;
    std::ranges::fill(slots_, Slot{});
    stamp_ = 1;
  }

  // kNoNode if the state is not there.
  [[nodiscard]] NodeId find(std::uint64_t state) const {
    const Slot& slot = slots_[place_of(state)];
    return slot.stamp == stamp_ ? slot.node : kNoNode;
  }
  void set(std::uint64_t state, NodeId node) {
    Slot& slot = slots_[place_of(state)];
    if (slot.stamp != stamp_) ++size_;
    slot = {state, node, stamp_};
    if (2 * size_ > slots_.size()) grow();
  }

 private:
  static constexpr std::size_t kFewestSlots = 64;

  struct Slot {
    std::uint64_t state = 0;
    NodeId node = kNoNode;
    std::uint32_t stamp = 0;
  };

  // The slot that holds `state`, or else the empty one where it belongs.
  [[nodiscard]] std::size_t place_of(std::uint64_t state) const {
    constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    const std::uint64_t mask = slots_.size() - 1;
    std::uint64_t place = ((state ^ state >> 29) * kGoldenRatio) >> std::countl_zero(mask);
    while (slots_[place].stamp == stamp_ && slots_[place].state != state)
      place = (place + 1) & mask;
    return place;
  }
  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.stamp == stamp_) slots_[place_of(slot.state)] = slot;
    }
  }

  std::vector<Slot> slots_;
  std::size_t size_ = 0;
  std::uint32_t stamp_ = 1;
};

}  // namespace veer
