#pragma once

#include <optional>

#include <veer/core/frame.hpp>

namespace veer {

/// One place of a mission, in the map's frame. The robot passes it without stopping unless it has a
/// heading or a wait, or is the last.
struct Waypoint {
  Point position{};
  std::optional<double> heading{};    ///< Radians, to turn to on arrival.
  double wait = 0;                    ///< Seconds to stand there.
  std::optional<double> tolerance{};  ///< Metres. If absent, NavigatorOptions::goal_tolerance.

  friend bool operator==(const Waypoint&, const Waypoint&) = default;
};

/// How a mask gives speed limits, as in Nav2's speed filter. A cell whose occupancy p is from 1 to
/// 100 limits the speed to `base` + `multiplier` × p. Free and unknown cells set no limit, and nor
/// does a result of 0 or less.
struct SpeedZoneOptions {
  double base = 0;
  double multiplier = 1;
  bool percent = true;  ///< Whether the result is a percentage of the top speed, or in m/s.
};

}  // namespace veer
