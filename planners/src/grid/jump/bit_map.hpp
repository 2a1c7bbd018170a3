#pragma once

#include <algorithm>
#include <span>

#include <veer/core/step_costs.hpp>

#include "core/directions.hpp"
#include "grid/jump/bit_lines.hpp"
#include "grid/jump/skyline.hpp"

namespace veer {

// The blocked cells of a grid as bit rows and bit columns, and the jumps that can be read off them.
class BitMap {
 public:
  // `steps` must outlive this.
  explicit BitMap(const StepCosts& steps) : steps_(&steps) {}

  // The hooks of GridPlanner. apply() returns whether any cell opened or closed.
  void reset();
  void read_rows(int first_row, int end_row);
  bool apply(std::span<const Change> changes);

  // `cell` may be up to one cell outside the map, where it is blocked.
  [[nodiscard]] bool blocked(Cell cell) const { return rows_.blocked(cell.y, cell.x); }

  // Scans from `cell` in a straight direction.
  template <Direction kWay, bool kTurns = true>
  [[nodiscard, gnu::always_inline]] ScanStop scan(Cell cell) const {
    constexpr Offset kStep = kSteps[kWay];
    if constexpr (kStep.dy == 0) {
      return rows_.scan<kStep.dx, kTurns>(cell.y, cell.x);
    } else {
      return columns_.scan<kStep.dy, kTurns>(cell.x, cell.y);
    }
  }

  // Calls `found(jump point, arrival)` for each jump point that is reached from `cell` by one or
  // more diagonal steps and then straight on. Returns how many diagonal steps are legal.
  // The two cells beside the first step must be open.
  template <Direction kWay, class Found>
  [[gnu::always_inline]] int sweep(Cell cell, Found&& found) const {
    constexpr Offset kStep = kSteps[kWay];
    constexpr Direction kFirst = kWay - 4;
    constexpr Direction kSecond = (kFirst + 1) % 4;
    for (int taken = 0;; ++taken) {
      if (skyline_.clear_from(cell, kStep)) return taken + steps_to_edge(cell, kStep);
      cell = cell + kStep;
      const ScanStop first = scan<kFirst>(cell);
      if (first.distance == 0) return taken;
      const ScanStop second = scan<kSecond>(cell);
      if (first.jump_point) found(cell + kSteps[kFirst] * first.distance, kFirst);
      if (second.jump_point) found(cell + kSteps[kSecond] * second.distance, kSecond);
      if (!lets_past(first) || !lets_past(second)) return taken + 1;
    }
  }

  // The same for four moves, where straight steps along a row take the place of diagonal ones. The
  // cell after `cell` need not be open.
  template <Direction kWay, class Found>
  [[gnu::always_inline]] int sweep_row(Cell cell, Found&& found) const {
    const int steps = scan<kWay, false>(cell).distance - 1;
    for (int taken = 0; taken < steps; ++taken) {
      cell = cell + kSteps[kWay];
      if (const ScanStop down = scan<1>(cell); down.jump_point)
        found(cell + kSteps[1] * down.distance, 1);
      if (const ScanStop up = scan<3>(cell); up.jump_point)
        found(cell + kSteps[3] * up.distance, 3);
    }
    return steps;
  }

  // Whether the cell after the one that a scan began at is open.
  static bool lets_past(ScanStop stop) { return stop.distance + (stop.jump_point ? 1 : 0) > 1; }

 private:
  [[nodiscard]] int steps_to_edge(Cell cell, Offset step) const {
    const Grid& grid = steps_->grid();
    return std::min(step.dx > 0 ? grid.width() - 1 - cell.x : cell.x,
                    step.dy > 0 ? grid.height() - 1 - cell.y : cell.y);
  }

  const StepCosts* steps_;
  BitLines rows_;
  BitLines columns_;
  Skyline skyline_;
};

}  // namespace veer
