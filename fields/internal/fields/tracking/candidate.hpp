#pragma once

#include <array>
#include <cstdint>

#include <veer/fields/track.hpp>

#include "fields/sensing/view.hpp"
#include "fields/tracking/kalman_filter.hpp"

namespace veer::tracking {

// A cluster no larger than this may be a leg. Metres.
inline constexpr double kLegRadius = 0.11;

// Something compact that is being followed. Posts are too, so that a mover's velocity is known by
// the time that it proves to be one, and so that no mover takes a post for itself.
struct Candidate {
  // Where it was a moment ago.
  struct Trace {
    double time = 0;
    Point centre;
    Point surface;
    double error = 0;   // By how far `surface` may lie wrong.
    double radius = 0;  // 0 if too much of it was hidden to tell where its centre was.
    sensing::SensorSet owner = 0;
  };

  std::uint32_t id = 0;
  KalmanFilter filter;
  double radius = 0;  // Of its body, or of one leg.
  int sizings = 0;    // How many views of the whole of it the radius is from.
  bool has_legs = false;
  bool saw_both_legs = false;  // When it was last seen.
  double extent = 0;           // The radius that covered its returns when it was last seen.

  double born_at = 0;
  double seen_at = 0;
  int absences = 0;               // Views in a row that should have shown it.
  std::array<Trace, 5> traces{};  // The newest first.

  bool is_moving = false;
  bool stood_still = false;  // At some time since it last moved.
  int evidence = 0;          // Rises with each view that shows it entering or leaving free space.
  double evidence_at = 0;
  int proofs = 0;      // Views with evidence since it was found to move.
  Point set_off_from;  // Where it was found to move.
  Point resting_place;
  double resting_since = 0;

  [[nodiscard]] sensing::Source source() const {
    return static_cast<sensing::Source>(1 + id % UINT16_MAX);
  }
  [[nodiscard]] bool is_leg_sized() const { return has_legs || radius <= kLegRadius; }
  [[nodiscard]] double body_radius(const TrackingOptions& options) const {
    return is_leg_sized() ? std::max(options.person_radius, radius) : radius;
  }
};

}  // namespace veer::tracking
