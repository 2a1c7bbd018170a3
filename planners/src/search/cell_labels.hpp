#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <veer/core/cost.hpp>
#include <veer/core/grid.hpp>
#include <veer/planners/search.hpp>

#include "core/cell_array.hpp"
#include "core/directions.hpp"

namespace veer {

// What a search knows of each cell, in one word: the cost to it, the step that reached it and
// whether it is closed. The search's number is in the top bits and the cost is stored inverted, so
// labels of earlier searches need no clearing, and one comparison tells whether a cost is better.
class CellLabels {
 public:
  // About 940 million straight steps.
  static constexpr Cost kLargest{(std::int64_t{1} << 49) - 1};

  void resize(std::size_t cells) {
    if (!words_.resize(cells)) return;
    origin_ = 0;
    wiped_ = cells;
  }
  void touch() { words_.touch(); }

  // Forgets every label. ready() must then be true before any is used.
  void restart() {
    if (origin_ >> kSearchShift == kLastSearch) {
      origin_ = 0;
      wiped_ = 0;
    }
    origin_ = ((origin_ >> kSearchShift) + 1) << kSearchShift |
              static_cast<std::uint64_t>(kLargest.units()) << kCostShift;
  }
  // When the search numbers have run out, this wipes the labels within the budget.
  bool ready(Search& search) {
    constexpr std::size_t kWordsPerUnit = 16;
    constexpr std::size_t kWordsAtOnce = 2048;
    while (wiped_ < words_.size()) {
      if (!search.may_work()) return false;
      const std::size_t count = std::min(kWordsAtOnce, words_.size() - wiped_);
      std::fill_n(&words_[wiped_], count, 0);
      wiped_ += count;
      search.count_work(static_cast<std::int64_t>(count / kWordsPerUnit));
    }
    return true;
  }

  [[nodiscard]] bool reached(std::size_t cell) const {
    return words_[cell] >> kSearchShift == origin_ >> kSearchShift;
  }
  [[nodiscard]] bool closed(std::size_t cell) const {
    return reached(cell) && (words_[cell] & kClosed) != 0;
  }
  // These two need reached().
  [[nodiscard]] Cost cost(std::size_t cell) const {
    return Cost(static_cast<std::int64_t>((origin_ - (words_[cell] & ~kFlags)) >> kCostShift));
  }
  [[nodiscard]] Direction arrival(std::size_t cell) const { return words_[cell] & kArrival; }

  // `cost` must not pass kLargest.
  [[nodiscard]] bool improves(std::size_t cell, Cost cost) const {
    return word(cost) > words_[cell];
  }
  void open(std::size_t cell, Cost cost, Direction arrival) { words_[cell] = word(cost) | arrival; }
  void open_root(std::size_t cell) { words_[cell] = origin_ | kLoose; }
  // False if it was closed already.
  bool close(std::size_t cell) {
    const std::uint64_t before = words_[cell];
    words_[cell] = before | kClosed;
    return (before & kClosed) == 0;
  }

  // A loose cell's arrival is not to be trusted, because the map has changed since. These need
  // reached(), and open() undoes them.
  void loosen(std::size_t cell) { words_[cell] |= kLoose; }
  [[nodiscard]] bool loose(std::size_t cell) const { return (words_[cell] & kLoose) != 0; }

 private:
  static constexpr std::uint64_t kArrival = 7;
  static constexpr std::uint64_t kClosed = 8;
  static constexpr std::uint64_t kLoose = 16;
  static constexpr std::uint64_t kFlags = kArrival | kClosed | kLoose;
  static constexpr int kCostShift = 5;
  static constexpr int kSearchShift = 54;
  static constexpr std::uint64_t kLastSearch = 1023;

  [[nodiscard]] std::uint64_t word(Cost cost) const {
    return origin_ - (static_cast<std::uint64_t>(cost.units()) << kCostShift);
  }

  CellArray<std::uint64_t> words_;
  std::uint64_t origin_ = 0;  // The word for a cost of zero in this search.
  std::size_t wiped_ = 0;
};

// Extends `path` from `cell` back along the labels' arrivals to `root`, where the search began.
void trace_back(const CellLabels& labels, const Grid& grid, Cell cell, Cell root, Path& path);
// Writes the route from `root` to `cell` into an empty `path`.
void trace_forward(const CellLabels& labels, const Grid& grid, Cell root, Cell cell, Path& path);

// Whether the search has reached `cell` or a neighbour, so that a change there matters to it.
bool reached_near(const CellLabels& labels, const Grid& grid, Cell cell);

}  // namespace veer
