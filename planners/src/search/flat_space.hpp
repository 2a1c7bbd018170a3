#pragma once

#include <cstddef>

#include <veer/core/step_costs.hpp>

#include "planners/src/search/cell_labels.hpp"
#include "planners/src/search/neighbourhoods.hpp"
#include "planners/src/search/packed_cell.hpp"

namespace veer {

// A backward search starts at the goal, so each step pays for the cell that it leaves.
enum class SearchWay : std::uint8_t { kForward, kBackward };

// The state space of a grid with no terrain, slopes or turns: the fast path of every search by
// cells. `Aim` offers `Cost estimate(Cell, index)` and `bool is_goal(Cell, index)`.
template <class Aim, SearchWay kWay = SearchWay::kForward>
class FlatSpace {
 public:
  static constexpr Cost kLargestKey{CellLabels::kLargest.units() / 2};

  FlatSpace(const StepCosts& steps, Neighbourhoods& around, CellLabels& labels, Cell root, Aim aim)
      : steps_(steps),
        around_(around),
        labels_(labels),
        costs_(steps.grid().cells().data()),
        width_(static_cast<std::size_t>(steps.grid().width())),
        root_(root),
        aim_(aim) {}

  // Labels the root and makes it the only entry of `loop`'s queue.
  template <class Loop>
  void start(Loop& loop) {
    const std::size_t index = index_of(root_.cell());
    const Cost key = aim_.estimate(root_.cell(), index);
    labels_.open(index, Cost{}, 0);
    labels_.loosen(index);
    loop.restart(key).push(key, root_);
  }

  bool close(PackedCell state) {
    const std::size_t index = index_of(state.cell());
    // A backward search is kept through changes, so it may have queued what is now a wall.
    return labels_.close(index) &&
           (kWay == SearchWay::kForward || steps_.straight_onto(costs_[index]).finite());
  }
  static Cell cell_of(PackedCell state) { return state.cell(); }
  bool is_goal(PackedCell state) { return aim_.is_goal(state.cell(), index_of(state.cell())); }

  template <class Queue>
  [[gnu::always_inline]] void expand(PackedCell state, Queue& open) {
    const Cell cell = state.cell();
    const std::size_t index = index_of(cell);
    const Cost cost = labels_.cost(index);
    const Neighbourhood around = around_.at(cell, index);
    const auto cost_of = [&](Direction direction) {
      const CellCost paid =
          costs_[kWay == SearchWay::kForward ? index + around_.stride(direction) : index];
      return cost + flat_step(steps_, direction, paid);
    };
    const unsigned tried =
        labels_.loose(index) ? around.legal() : around.successors(labels_.arrival(index));
    for_each_direction(tried, [&](Direction direction) {
      const std::size_t next = index + around_.stride(direction);
      const Cost next_cost = cost_of(direction);
      if (!labels_.improves(next, next_cost)) return;
      labels_.open(next, next_cost, direction);
      const Cell next_cell = cell + kSteps[direction];
      open.push(next_cost + aim_.estimate(next_cell, next), PackedCell(next_cell));
    });
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + static_cast<std::size_t>(cell.x);
  }

  const StepCosts& steps_;
  Neighbourhoods& around_;
  CellLabels& labels_;
  const CellCost* costs_;
  std::size_t width_;
  PackedCell root_;
  Aim aim_;
};

}  // namespace veer
