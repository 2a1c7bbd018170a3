#pragma once

#include <optional>

#include "route/route.hpp"
#include "route/speed_zones.hpp"
#include "vehicle/vehicle.hpp"

namespace veer::navigation {

// The top speed here and now: the least that the robot's limits, its sight, the caller's limit and
// the speed zones allow.
class SpeedGovernor {
 public:
  // Obstacles further from the robot's centre than `sight` are not mapped.
  explicit SpeedGovernor(double sight) : sight_(sight) {}

  void set_limit(double speed) { limit_ = speed; }
  void set_zones(const SpeedZones* zones);
  [[nodiscard]] bool pauses() const { return limit_ == 0; }
  [[nodiscard]] double top_speed(const Vehicle& vehicle, const Route& route) const;

  // The zones are not state: they are given again.
  void archive(Archive& archive) { archive(limit_); }

 private:
  double sight_;
  double limit_ = HUGE_VAL;
  std::optional<SpeedZones> zones_;
};

}  // namespace veer::navigation
