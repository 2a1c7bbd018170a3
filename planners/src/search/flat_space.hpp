#pragma once

#include <cstddef>

#include <veer/core/step_costs.hpp>

#include "planners/search/packed_cell.hpp"
#include "search/cell_labels.hpp"
#include "search/neighbourhoods.hpp"

namespace veer {

// Which of all eight steps from a cell beat the label that they lead to. Most do not, and sifting
// them without a branch is faster.
template <class CostOf>
[[gnu::always_inline]] inline unsigned improving_steps(const Neighbourhoods& neighbourhoods,
                                                       const CellLabels& labels, std::size_t index,
                                                       CostOf cost_of) {
  unsigned improving = 0;
  for (Direction direction = 0; direction < kDirections; ++direction) {
    const bool better =
        labels.improves(index + neighbourhoods.stride(direction), cost_of(direction));
    improving |= static_cast<unsigned>(better) << direction;
  }
  return improving;
}

// Tries the steps from an expanded cell that canonical ordering leaves. For each whose
// `cost_of(direction)` beats the label there, it relabels and calls `improved(cell, index, cost)`.
template <class CostOf, class Improved>
[[gnu::always_inline]] inline void relax_steps(Neighbourhoods& neighbourhoods, CellLabels& labels,
                                               Cell cell, std::size_t index, CostOf cost_of,
                                               Improved improved) {
  const Neighbourhood around = neighbourhoods.at(cell, index);
  unsigned tried = labels.loose(index) ? around.legal() : around.successors(labels.arrival(index));
  if (tried == kAllDirections) tried = improving_steps(neighbourhoods, labels, index, cost_of);
  for_each_direction(tried, [&](Direction direction) {
    const std::size_t next = index + neighbourhoods.stride(direction);
    const Cost cost = cost_of(direction);
    if (!labels.improves(next, cost)) return;
    labels.open(next, cost, direction);
    improved(cell + kSteps[direction], next, cost);
  });
}

// The state space of a grid with no terrain, slopes or turns: the fast path of every search by
// cells. `Aim` offers `Cost estimate(Cell, index)` and `bool is_goal(Cell, index)`.
template <class Aim>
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
    labels_.open_root(index);
    loop.restart(key).push(key, root_);
  }

  bool close(PackedCell state) { return labels_.close(index_of(state.cell())); }
  static Cell cell_of(PackedCell state) { return state.cell(); }
  bool is_goal(PackedCell state) { return aim_.is_goal(state.cell(), index_of(state.cell())); }

  template <class Queue>
  [[gnu::always_inline]] void expand(PackedCell state, Queue& open) {
    const Cell cell = state.cell();
    const std::size_t index = index_of(cell);
    const Cost cost = labels_.cost(index);
    const auto cost_of = [&](Direction direction) {
      return cost + flat_step(steps_, direction, costs_[index + around_.stride(direction)]);
    };
    relax_steps(around_, labels_, cell, index, cost_of, [&](Cell next, std::size_t at, Cost total) {
      open.push(total + aim_.estimate(next, at), PackedCell(next));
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
