#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include <veer/core/cost.hpp>
#include <veer/core/cost_model.hpp>
#include <veer/core/grid.hpp>

namespace veer {

/// The cost from every cell to the cheapest of a set of goals, kept current from a grid's journal.
/// Any number of agents follow one field by calling next(). It keeps 8 bytes for each cell.
///
/// update() and set_goals() need sole use of the field. Any number of threads may call the rest
/// at once. Every call counts as reading the grid.
class GoalField {
 public:
  /// `grid` must outlive this object. Goals outside it count for nothing. Throws Error if `costs`
  /// is out of range or has a turn penalty, which a value for each cell cannot express.
  GoalField(const Grid& grid, const CostModel& costs, std::span<const Cell> goals);
  GoalField(GoalField&&) noexcept;
  GoalField& operator=(GoalField&&) noexcept;
  ~GoalField();

  /// Replaces the goals. The next update() starts afresh.
  void set_goals(std::span<const Cell> goals);
  /// Catches up with the grid, and returns how many cells it had to settle. Call it before the
  /// first query and after each change. The result is always that of starting afresh.
  std::int64_t update();

  /// The cost of a cheapest route from `cell`; infinite if there is none.
  [[nodiscard]] Cost cost_from(Cell cell) const;
  /// The first step of that route. Empty at a goal, and where there is no route.
  [[nodiscard]] std::optional<Cell> next(Cell cell) const;

 private:
  struct Layer;
  std::unique_ptr<Layer> layer_;
};

}  // namespace veer
