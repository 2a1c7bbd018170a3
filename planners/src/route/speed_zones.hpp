#pragma once

#include <cmath>
#include <optional>

#include <veer/core/grid.hpp>
#include <veer/fields/occupancy.hpp>
#include <veer/planners/mission.hpp>

#include "core/option_checks.hpp"

namespace veer::navigation {

// The speed limits that a mask gives to places.
class SpeedZones {
 public:
  // Throws Error if an option is not finite.
  SpeedZones(const Grid& mask, const SpeedZoneOptions& options, double top_speed)
      : mask_(mask), options_(options), unit_(options.percent ? top_speed / 100 : 1) {
    require_option(std::isfinite(options.base) && std::isfinite(options.multiplier),
                   "the base and multiplier of speed zones", "finite");
  }

  // In m/s; infinite where there is none.
  [[nodiscard]] double limit_at(Point point) const {
    const Cell cell = mask_.frame().cell_at(point);
    const int percent = mask_.contains(cell) ? occupancy_of_cost(mask_.at(cell)) : 0;
    const double limit = options_.base + options_.multiplier * percent;
    return percent > 0 && limit > 0 ? limit * unit_ : HUGE_VAL;
  }
  [[nodiscard]] double resolution() const { return mask_.frame().resolution(); }

 private:
  Grid mask_;
  SpeedZoneOptions options_;
  double unit_;
};

}  // namespace veer::navigation
