#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <span>

#include <veer/core/cost.hpp>
#include <veer/core/cost_model.hpp>
#include <veer/core/grid.hpp>
#include <veer/core/path.hpp>

namespace veer {

/// A cost model applied to a grid: which steps are legal now, and what each costs.
/// It reads the grid at each call, so it is never out of date. Calls count as reading the grid,
/// and any number of threads may make them at once.
class StepCosts {
 public:
  /// `grid` must outlive this object. Throws Error if a value of `model` is out of its range.
  StepCosts(const Grid& grid, CostModel model);

  [[nodiscard]] const Grid& grid() const { return *grid_; }
  [[nodiscard]] const CostModel& model() const { return model_; }
  /// The four or eight steps of the move model, the straight ones first.
  [[nodiscard]] std::span<const Offset> moves() const;

  /// Whether the vehicle may stand on `cell`. False outside the grid.
  [[nodiscard]] bool open(Cell cell) const {
    return straight_onto(grid_->at(cell)).finite() && (!weighs_terrain() || terrain_open(cell));
  }
  /// The cost of one step; infinite if it is not legal. Turning is not included.
  [[nodiscard]] Cost step(Cell from, Cell to) const;
  /// The cost of turning between two unit steps.
  [[nodiscard]] Cost turn(Offset from, Offset to) const;
  /// The cost of all the steps and turns of `path`; infinite if it is empty or not legal.
  /// `heading` is the unit step that the vehicle faces at the start, if that matters.
  [[nodiscard]] Cost along(const Path& path, std::optional<Offset> heading = {}) const;

  /// The cost of a straight or diagonal step onto plain, level ground that holds `cost`.
  [[nodiscard]] Cost onto(CellCost cost, bool diagonal) const {
    return prices_[static_cast<std::size_t>(diagonal)][cost];
  }
  [[nodiscard]] Cost straight_onto(CellCost cost) const { return onto(cost, false); }
  [[nodiscard]] Cost diagonal_onto(CellCost cost) const { return onto(cost, true); }

  /// The cost of crossing `span` with nothing in the way, on the cheapest terrain. It never passes
  /// the true cost, and it is a consistent heuristic.
  [[nodiscard]] Cost lower_bound(Offset span) const {
    const int dx = std::abs(span.dx);
    const int dy = std::abs(span.dy);
    return least_straight_ * (dx + dy) - diagonal_saving_ * std::min(dx, dy);
  }

 private:
  [[nodiscard]] bool weighs_terrain() const {
    return !model_.terrain.empty() && !grid_->terrain().empty();
  }
  [[nodiscard]] bool terrain_open(Cell cell) const;
  [[nodiscard]] Cost slope(Cell from, Cell to) const;

  const Grid* grid_;
  CostModel model_;
  std::array<std::array<Cost, 256>, 2> prices_{};
  std::array<double, 256> terrain_weight_{};
  Cost least_straight_;
  Cost diagonal_saving_;  // Over two straight steps.
};

}  // namespace veer
