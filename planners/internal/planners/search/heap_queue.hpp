#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <veer/core/cost.hpp>

namespace veer {

template <class State>
struct Queued {
  Cost key;
  State state;
};

// A priority queue in exact order: the least key first, and of those the least `tie`.
// With a capacity it never allocates, and a push too many is dropped and noted.
template <class State>
class HeapQueue {
 public:
  explicit HeapQueue(std::size_t capacity) : capacity_(capacity) { entries_.reserve(capacity); }

  void clear() {
    entries_.clear();
    overflowed_ = false;
  }
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] bool overflowed() const { return overflowed_; }
  [[nodiscard]] Cost least_key() const { return entries_.front().key; }
  [[nodiscard]] bool may_hold_below(Cost bound) const { return !empty() && least_key() < bound; }

  void push(Cost key, State state, std::int64_t tie = 0) {
    if (capacity_ != 0 && entries_.size() == capacity_) {
      overflowed_ = true;
      return;
    }
    entries_.push_back({key, tie, state});
    std::push_heap(entries_.begin(), entries_.end(), Later{});
  }

  Queued<State> pop() {
    std::pop_heap(entries_.begin(), entries_.end(), Later{});
    const Entry entry = entries_.back();
    entries_.pop_back();
    return {entry.key, entry.state};
  }

 private:
  struct Entry {
    Cost key;
    std::int64_t tie;
    State state;
  };
  struct Later {
    bool operator()(const Entry& a, const Entry& b) const {
      return a.key != b.key ? b.key < a.key : b.tie < a.tie;
    }
  };

  std::vector<Entry> entries_;
  std::size_t capacity_;
  bool overflowed_ = false;
};

}  // namespace veer
