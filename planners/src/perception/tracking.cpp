#include "perception/tracking.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

bool is_usable(const Track& track) {
  return is_finite(track.position) && is_finite(track.velocity) &&
         std::isfinite(track.radius + track.position_sigma + track.velocity_sigma +
                       track.unseen_for) &&
         track.radius >= 0;
}

}  // namespace

Tracking::Tracking(const NavigatorOptions& options)
    : max_tracks_(options.tracking.max_tracks),
      tracker_(options.tracking, std::max(options.mapping.max_beams, sensing::kCloudBeams)) {
  given_.reserve(max_tracks_);
  tracks_.reserve(2 * max_tracks_);
}

void Tracking::track(const Sensed& sensed, std::span<const Track> given) {
  if (sensed.lost) tracker_.forget();
  take(given, sensed);
  tracker_.update(sensed.time, sensed.views, given_);
  const Axes map(sensed.to_map);
  const Point turn = unit_at(sensed.to_map.yaw);
  tracks_.assign(tracker_.tracks().begin(), tracker_.tracks().end());
  for (Track& track : tracks_) {
    track.position = map.to_world(track.position);
    track.velocity = sensing::turned(track.velocity, turn);
  }
}

// Into the odometry frame, keeping the nearest.
void Tracking::take(std::span<const Track> given, const Sensed& sensed) {
  const auto distance_of = [&](const Track& track) {
    return sensing::square_of(track.position - sensed.pose.position());
  };
  given_.clear();
  for (const Track& track : given) {
    if (!is_usable(track)) continue;
    if (given_.size() < max_tracks_) {
      given_.push_back(track);
    } else if (Track& furthest = *std::ranges::max_element(given_, {}, distance_of);
               distance_of(track) < distance_of(furthest)) {
      furthest = track;
    }
  }
  const Axes map(sensed.to_map);
  const Point turn = unit_at(-sensed.to_map.yaw);
  for (Track& track : given_) {
    track.position = map.to_local(track.position);
    track.velocity = sensing::turned(track.velocity, turn);
  }
}

}  // namespace veer::navigation
