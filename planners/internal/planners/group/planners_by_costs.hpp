#pragma once

#include <memory>
#include <vector>

#include <veer/planners/planner.hpp>

namespace veer {

// Exact planners on one grid, one for each cost model that is asked for.
class PlannersByCosts {
 public:
  // `grid` must outlive this.
  explicit PlannersByCosts(const Grid& grid) : grid_(&grid) {}

  Planner& operator[](const CostModel& costs);

 private:
  const Grid* grid_;
  std::vector<std::unique_ptr<Planner>> planners_;
};

}  // namespace veer
