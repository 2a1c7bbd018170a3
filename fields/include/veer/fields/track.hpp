#pragma once

#include <cstddef>
#include <cstdint>

#include <veer/core/frame.hpp>

namespace veer {

/// Something that moves, as a disc in the map's frame at the time of a step. Metres and seconds.
struct Track {
  /// The same for as long as it is followed. A Navigator numbers its own from 1,000,000.
  std::uint32_t id = 0;
  Point position{};
  Point velocity{};  ///< m/s.
  double radius = 0.3;
  double position_sigma = 0.05;  ///< The standard deviation of `position` along each axis.
  double velocity_sigma = 0.2;   ///< The same for `velocity`.
  double unseen_for = 0;         ///< For how long `position` has only been predicted.
};

/// Settings for following what moves, in metres and seconds.
struct TrackingOptions {
  /// Without it, every return is an obstacle unless one of the caller's own tracks covers it.
  bool enabled = true;
  double range = 12;           ///< How far from a sensor movers are looked for.
  double person_radius = 0.3;  ///< The least radius of a mover of which only legs are seen.
  double max_radius = 0.75;    ///< Anything larger is an obstacle, even if it moves.
  double min_speed = 0.2;      ///< m/s. Anything slower is an obstacle.
  double settle_time = 1;      ///< A mover that has stood for this long becomes an obstacle.
  double coast_time = 2;       ///< For how long a hidden mover is taken to keep its velocity.
  /// The most tracks that a step finds, and the most that it takes from the caller. The nearest
  /// are kept.
  std::size_t max_tracks = 64;
};

}  // namespace veer
