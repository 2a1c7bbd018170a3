#pragma once

#include <array>
#include <optional>

#include <veer/core/step_costs.hpp>

#include "core/plane.hpp"

namespace veer::navigation {

// The planner's cost model, carried over from grid steps to straight lines in the world.
class CostSurface {
 public:
  CostSurface(const Grid& costmap, const CostModel& model);

  // Call it when the grid's frame may have changed.
  void follow_frame() { cells_ = Axes(grid().frame()); }

  [[nodiscard]] const Grid& grid() const { return steps_.grid(); }
  [[nodiscard]] double resolution() const { return grid().frame().resolution(); }

  [[nodiscard]] bool is_open(Point point) const {
    return steps_.open(grid().frame().cell_at(point));
  }
  // The cost of a metre over `cell` if it held `cost`; infinite if it would be closed.
  [[nodiscard]] double weight_of(Cell cell, CellCost cost) const {
    return weights_[cost] * terrain_weight(cell);
  }
  // In metres of free travel; infinite if the line touches a closed cell.
  [[nodiscard]] double line_cost(Point from, Point to) const;
  [[nodiscard]] bool open_between(Point from, Point to) const {
    return std::isfinite(line_cost(from, to));
  }
  // As line_cost(), for a robot that is leaving a tight place: it may cross inscribed cells.
  [[nodiscard]] double escape_cost(Point from, Point to) const;

  // The logarithm of the cost of a metre, interpolated between cells. Closed cells are dearest.
  [[nodiscard]] double log_weight_at(Point point) const;

  // The open cell nearest to `point`, within `reach`, with no wall in between.
  [[nodiscard]] std::optional<Cell> nearest_reachable(Point point, double reach) const;
  // The same, whatever lies in between.
  [[nodiscard]] std::optional<Cell> nearest_open(Point point, double reach) const;

 private:
  [[nodiscard]] double terrain_weight(Cell cell) const;
  [[nodiscard]] double integrate(Point from, Point to, double inscribed_weight) const;
  template <class Accept>
  [[nodiscard]] std::optional<Cell> nearest(Point point, double reach, Accept accept) const;

  StepCosts steps_;
  Axes cells_;
  std::array<double, 256> weights_{};
  std::array<double, 256> log_weights_{};
  std::array<double, 256> terrain_weights_{};
};

}  // namespace veer::navigation
