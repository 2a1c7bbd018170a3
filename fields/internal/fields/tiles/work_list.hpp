#pragma once

#include <cstddef>
#include <vector>

namespace veer {

// The numbers of the things that wait for some job, each at most once.
class WorkList {
 public:
  // Empties the list, and makes room for the numbers below `count`. Larger ones make it grow.
  void reset(std::size_t count) {
    listed_.assign(count, false);
    waiting_.clear();
    waiting_.reserve(count);
  }
  // Lists every number below `count`, so that 0 is taken first.
  void fill(int count) {
    reset(count);
    for (int item = count - 1; item >= 0; --item) add(item);
  }

  [[nodiscard]] bool empty() const { return waiting_.empty(); }
  void add(int item) {
    if (item >= std::ssize(listed_)) listed_.resize(2 * static_cast<std::size_t>(item) + 1);
    if (!listed_[item]) waiting_.push_back(item);
    listed_[item] = true;
  }
  // These two need !empty().
  [[nodiscard]] int next() const { return waiting_.back(); }
  int take() {
    const int item = waiting_.back();
    waiting_.pop_back();
    listed_[item] = false;
    return item;
  }

 private:
  std::vector<bool> listed_;
  std::vector<int> waiting_;
};

}  // namespace veer
