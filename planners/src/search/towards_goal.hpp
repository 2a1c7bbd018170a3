#pragma once

#include <cstddef>

#include "search/distance_estimate.hpp"

namespace veer {

// FlatSpace's guide to one goal.
struct TowardsGoal {
  DistanceEstimate distance;
  Cell goal;

  [[nodiscard]] Cost estimate(Cell cell, std::size_t /*index*/) const {
    return distance(goal - cell);
  }
  [[nodiscard]] bool is_goal(Cell cell, std::size_t /*index*/) const { return cell == goal; }
};

}  // namespace veer
