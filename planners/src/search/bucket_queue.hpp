#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <veer/core/cost.hpp>

#include "planners/search/heap_queue.hpp"

namespace veer {

// A priority queue in nearly exact order, with constant-time push and pop (after Dial, 1969).
//
// When a state is pushed again with a lower key, that entry leaves before the older one.
// A bucket spans a range of keys and hands them out last in, first out. A search stays exact if it
// reopens what it later improves, and goes on while may_hold_below() its best answer. Keys outside
// the window of buckets, or set aside for being over the bound, wait in a heap; when the window
// runs empty, it moves to them.
template <class State>
class BucketQueue {
 public:
  // A bucket spans 2^width_bits units of cost. With a capacity, see HeapQueue.
  explicit BucketQueue(std::size_t capacity, int width_bits = 15)
      : links_(capacity != 0 ? capacity + 1 : kFirstLinks),
        heads_(kBuckets + 1),
        outside_(capacity),
        fixed_(capacity != 0),
        width_bits_(width_bits) {}

  // Empties the queue and puts the window at `least`, the least key to be expected.
  void clear(Cost least = {}) {
    for (std::size_t word = current_ / 64; word <= highest_ / 64; ++word) {
      for (; used_[word] != 0; used_[word] &= used_[word] - 1) {
        heads_[word * 64 + std::countr_zero(used_[word])] = kNoLink;
      }
    }
    outside_.clear();
    base_ = least;
    current_ = kBuckets;
    highest_ = 0;
    free_ = kNoLink;
    fresh_ = 1;
    overflowed_ = false;
    least_outside_ = Cost::infinite();
  }
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  // Whether any key is under `bound`. If so, pop() gives one; call this before each pop().
  [[gnu::always_inline]] bool may_hold_below(Cost bound) {
    for (;;) {
      if (heads_[current_] == kNoLink && !advance()) return false;
      heap_is_next_ = least_outside_ < std::min(floor(), bound);
      if (heap_is_next_ || links_[heads_[current_]].key < bound) return true;
      if (!(floor() < bound)) return false;
      const Queued<State> later = pop();
      push_outside(later.key, later.state);
    }
  }
  // No key is under this; infinite if the queue is empty.
  Cost lower_bound() {
    if (heads_[current_] == kNoLink && !advance()) return Cost::infinite();
    return std::min(floor(), least_outside_);
  }

  [[gnu::always_inline]] void push(Cost key, State state, std::int64_t /*tie*/ = 0) {
    const auto bucket = static_cast<std::uint64_t>((key - base_).units()) >> width_bits_;
    if (bucket >= kBuckets) [[unlikely]] {
      return push_outside(key, state);
    }
    Link link = free_;
    if (link != kNoLink) [[likely]] {
      free_ = links_[link].next;
    } else if (fresh_ < links_.size() || grow()) {
      link = fresh_++;
    } else {
      return;
    }
    links_[link] = {key, state, heads_[bucket]};
    heads_[bucket] = link;
    used_[bucket / 64] |= std::uint64_t{1} << (bucket % 64);
    current_ = std::min<std::size_t>(current_, bucket);
    highest_ = std::max<std::size_t>(highest_, bucket);
  }

  [[gnu::always_inline]] Queued<State> pop() {
    if (heap_is_next_) [[unlikely]] {
      return pop_outside();
    }
    const Link link = heads_[current_];
    Entry& entry = links_[link];
    heads_[current_] = entry.next;
    entry.next = free_;
    free_ = link;
    return {entry.key, entry.state};
  }

 private:
  using Link = std::uint32_t;
  static constexpr Link kNoLink = 0;
  static constexpr std::size_t kBuckets = std::size_t{1} << 15;
  static constexpr std::size_t kFirstLinks = 4096;

  struct Entry {
    Cost key;
    State state;
    Link next;
  };

  [[nodiscard]] Cost floor() const {
    return base_ + Cost(static_cast<std::int64_t>(current_) << width_bits_);
  }

  [[gnu::noinline]] bool grow() {
    overflowed_ = fixed_;
    if (!fixed_) links_.resize(2 * links_.size());
    return !fixed_;
  }

  [[gnu::noinline]] void push_outside(Cost key, State state) {
    outside_.push(key, state);
    overflowed_ |= outside_.overflowed();
    least_outside_ = outside_.least_key();
  }

  [[gnu::noinline]] Queued<State> pop_outside() {
    const Queued<State> entry = outside_.pop();
    least_outside_ = outside_.empty() ? Cost::infinite() : outside_.least_key();
    return entry;
  }

  // Moves on to the first bucket that holds anything. False if the queue is empty.
  bool advance() {
    for (std::size_t word = current_ / 64; word <= highest_ / 64; ++word) {
      for (; used_[word] != 0; used_[word] &= used_[word] - 1) {
        current_ = word * 64 + std::countr_zero(used_[word]);
        if (heads_[current_] != kNoLink) return true;
      }
    }
    return move_window();
  }

  [[gnu::noinline]] bool move_window() {
    current_ = kBuckets;
    highest_ = 0;
    if (outside_.empty()) return false;
    base_ = outside_.least_key();
    const Cost end = floor();
    // The rest are served from the heap in their turn, so that no one call takes long.
    std::array<Queued<State>, 256> moved;
    std::size_t count = 0;
    while (count < moved.size() && outside_.may_hold_below(end)) moved[count++] = pop_outside();
    // Dearest first, so that the cheapest in each bucket leaves first.
    while (count-- > 0) push(moved[count].key, moved[count].state);
    return true;
  }

  std::vector<Entry> links_;
  std::vector<Link> heads_;  // With an empty one past the end.
  std::array<std::uint64_t, kBuckets / 64> used_{};
  HeapQueue<State> outside_;
  Cost least_outside_ = Cost::infinite();
  Cost base_;
  std::size_t current_ = kBuckets;  // No earlier bucket holds anything.
  std::size_t highest_ = 0;         // Nor does any later one.
  Link free_ = kNoLink;
  Link fresh_ = 1;
  bool fixed_;
  bool overflowed_ = false;
  bool heap_is_next_ = false;
  int width_bits_;
};

}  // namespace veer
