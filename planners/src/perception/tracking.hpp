#pragma once

#include <span>
#include <vector>

#include "fields/tracking/tracker.hpp"
#include "perception/sensing.hpp"

namespace veer::navigation {

// The second stage: follows what moves, and labels the returns that belong to it.
class Tracking {
 public:
  // Throws Error if an option is out of range.
  explicit Tracking(const NavigatorOptions& options);

  // `given` are the caller's own tracks, on the map. Those that are not finite are ignored.
  void track(const Sensed& sensed, std::span<const Track> given);

  // On the map, at the time of the step.
  [[nodiscard]] std::span<const Track> tracks() const { return tracks_; }
  // In the odometry frame.
  [[nodiscard]] std::span<const tracking::Tracker::Trail> trails() const {
    return tracker_.trails();
  }

  void archive(Archive& archive) { archive(tracker_, tracks_); }

 private:
  void take(std::span<const Track> given, const Sensed& sensed);

  std::size_t max_tracks_;
  tracking::Tracker tracker_;
  std::vector<Track> given_;
  std::vector<Track> tracks_;
};

}  // namespace veer::navigation
