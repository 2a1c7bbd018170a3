#pragma once

#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "fields/distance/distance_field.hpp"
#include "fields/tiles/tiling.hpp"

namespace veer {

// A goal's pull and the obstacles' push (Khatib, 1986), as heights in cells.
//
// The push fades near the goal (after Ge and Cui, 2000), so the goal is the lowest cell even in a
// corner. Distances to obstacles are worked out a tile at a time, when they are first read.
class Potentials {
 public:
  // Obstacles further than this many cells do not push.
  static constexpr int kReach = 4;

  // `steps` must outlive this.
  explicit Potentials(const StepCosts& steps);

  // After the grid was replaced.
  void reset();
  void apply(std::span<const Change> changes);

  // A cone: the straight-line distance.
  [[nodiscard]] static double attraction(Cell cell, Cell goal);
  // These two need an open cell.
  [[nodiscard]] double repulsion(Cell cell);
  [[nodiscard]] double total(Cell cell, Cell goal);

 private:
  const StepCosts* steps_;
  DistanceField distances_;
  Tiling tiling_;
  std::vector<bool> fresh_;  // For each tile.
};

}  // namespace veer
