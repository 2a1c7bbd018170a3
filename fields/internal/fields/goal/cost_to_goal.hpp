#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/core/cost.hpp>

#include "core/cell_array.hpp"

namespace veer {

// The least cost from every cell to a set of goals under any price for a step, kept current from
// the grid's journal in pieces small enough for a budget.
class CostToGoal {
 public:
  // For neighbours, either of which may be outside the grid: positive, or infinite if the step is
  // not legal. It may depend only on the two cells and on those that touch both.
  using Price = std::function<Cost(Cell from, Cell to)>;

  // `grid` must outlive it. With a capacity, its queues never allocate.
  CostToGoal(const Grid& grid, Price price, std::size_t capacity = 0);

  // Forgets the goals and every cost.
  void clear();
  // Call it only straight after clear(). Ending at `cell` costs `toll`.
  void add_goal(Cell cell, Cost toll = {});
  // Both of these at once.
  void set_goals(std::span<const Cell> goals);

  // Whether at() is right for the grid as it is now.
  [[nodiscard]] bool current() const;
  // Does a piece of work, about as much as an expansion. Returns the cell that it settled, if any.
  std::optional<Cell> advance();
  // Advances until current(), and returns how many cells that settled.
  std::int64_t update();
  // The capacity was too small. Nothing is right until the next clear().
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  // Infinite outside the grid, and where no goal can be reached.
  [[nodiscard]] Cost at(Cell cell) const {
    const bool known = grid_->contains(cell) && grid_->index_of(cell) < savings_.size();
    return known ? Cost::infinite() - savings_[grid_->index_of(cell)] : Cost::infinite();
  }

 private:
  struct CostedCell {
    Cost cost;
    Cell cell;
  };

  void restart();
  void wipe_some();
  void read_change();
  void review(Cell cell);
  std::optional<Cell> settle_cheapest();
  void lower(Cell cell, Cost cost);
  [[nodiscard]] Cost best_offer(Cell cell) const;
  template <class Entry>
  bool append(std::vector<Entry>& queue, Entry entry);

  const Grid* grid_;
  Price price_;
  std::size_t capacity_;
  ChangeCursor cursor_;
  CellArray<Cost> savings_;        // Below infinity, so that zeroed memory means no route.
  std::vector<CostedCell> goals_;  // In reading order, once seeding has begun.
  std::size_t wiped_ = 0;
  std::size_t seeded_ = 0;
  std::vector<Cell> suspects_;      // Their costs may be too low.
  std::vector<Cell> hopefuls_;      // Their costs may be too high.
  std::vector<CostedCell> fallen_;  // A heap of cells whose neighbours have not yet been told.
  bool repairing_ = false;
  bool overflowed_ = false;
};

}  // namespace veer
