#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <veer/core/cell.hpp>

namespace veer {

struct Minimum {
  Cell cell;
  double potential = 0;
  int escapes = 0;  // How many have set out from it.
};

// The nodes of the graph of local minima; its arcs are the Trail that joins them.
class Minima {
 public:
  Minima() { known_.reserve(kMost); }

  void clear() { known_.clear(); }
  [[nodiscard]] std::size_t size() const { return known_.size(); }

  // When there is no more room, it replaces the least promising.
  void add(Cell cell, double potential) {
    if (std::ranges::find(known_, cell, &Minimum::cell) != known_.end()) return;
    if (known_.size() < kMost) return known_.push_back({cell, potential});
    *std::ranges::max_element(known_, {}, rank) = {cell, potential};
  }

  // The one to escape from next: the lowest, except that each escape tried makes a minimum seem
  // higher. So when escapes from a dead end keep failing, the search backtracks to an earlier one.
  Minimum choose() {
    Minimum& best = *std::ranges::min_element(known_, {}, rank);
    ++best.escapes;
    return best;
  }

 private:
  static constexpr std::size_t kMost = 1024;
  static constexpr double kRisePerEscape = 1;  // In cells.

  static double rank(const Minimum& minimum) {
    return minimum.potential + kRisePerEscape * minimum.escapes;
  }

  std::vector<Minimum> known_;
};

}  // namespace veer
