#pragma once

#include <optional>
#include <utility>

#include <veer/fields/inflation.hpp>

namespace veer {

// A map to write to, and what a planner follows: the same grid, or its inflation if that is set.
class PlanningGrid {
 public:
  PlanningGrid(Grid map, const std::optional<InflationOptions>& inflation) : map_(std::move(map)) {
    if (inflation) inflation_.emplace(map_, *inflation);
  }
  PlanningGrid(const PlanningGrid&) = delete;
  PlanningGrid& operator=(const PlanningGrid&) = delete;

  [[nodiscard]] Grid& map() { return map_; }
  [[nodiscard]] const Grid& map() const { return map_; }
  // As of the last update().
  [[nodiscard]] const Grid& costs() const { return inflation_ ? inflation_->grid() : map_; }

  void update() {
    if (inflation_) inflation_->update();
  }

 private:
  Grid map_;
  std::optional<Inflation> inflation_;
};

}  // namespace veer
