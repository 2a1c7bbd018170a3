#pragma once

#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>

namespace veer {

// Straight lines at any angle between cells, each of which can be followed by legal steps that
// stay within half a cell of it.
class TautLine {
 public:
  // `steps` must outlive this.
  explicit TautLine(const StepCosts& steps) : steps_(&steps) {}

  [[nodiscard]] std::span<const Cell> corners() const { return corners_; }
  void restart(Cell first) { corners_.assign(1, first); }
  [[nodiscard]] bool can_reach(Cell cell) const { return is_clear(corners_.back(), cell); }
  // Needs can_reach(). It drops the corners that `cell` makes needless, and returns about how many
  // steps it checked.
  int pull_to(Cell cell);

  // Writes the steps along the lines into an empty `path`.
  void lay(Path& path) const;
  // `rest` is what is left of that path, and still legal. Appends the corners of a line along it.
  void corners_along(const Path& rest, std::vector<Cell>& corners) const;

 private:
  [[nodiscard]] bool is_clear(Cell from, Cell to) const;

  const StepCosts* steps_;
  std::vector<Cell> corners_;
};

}  // namespace veer
