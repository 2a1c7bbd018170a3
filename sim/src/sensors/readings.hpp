#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <span>

#include "config/scenario/robot_sensors.hpp"
#include "core/random.hpp"

namespace veer {

// What is wrong with a sensor at `time`, if anything.
inline std::optional<SensorFault> fault_at(std::span<const SensorFailure> failures, double time) {
  for (const SensorFailure& failure : failures) {
    if (time >= failure.from && time < failure.until) return failure.fault;
  }
  return std::nullopt;
}

// A true range as a lidar or a camera with these settings reads it, in the terms of REP 117.
template <class Settings>
double reading_of(double range, const Settings& sensor, Random& noise) {
  if (noise.chance(sensor.dropout)) return std::numeric_limits<double>::quiet_NaN();
  if (sensor.noise > 0) range += sensor.noise * noise.normal();
  if (range < sensor.min_range) return -HUGE_VAL;
  return range > sensor.range ? HUGE_VAL : range;
}

}  // namespace veer
