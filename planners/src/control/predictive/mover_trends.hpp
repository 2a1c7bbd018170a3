#pragma once

#include <array>
#include <span>

#include <veer/fields/track.hpp>

#include "core/archive.hpp"

namespace veer::navigation {

// How each track's velocity is changing. It works from the velocities alone, so it serves the
// caller's tracks as well as the navigator's own.
class MoverTrends {
 public:
  // Once a step, with all of that step's tracks.
  void observe(std::span<const Track> tracks, double time);
  // In m/s². Zero for a track that is new or steady.
  [[nodiscard]] Point acceleration_of(const Track& track) const;

  void archive(Archive& archive) { archive(trends_, count_, time_); }

 private:
  struct Trend {
    std::int64_t id = 0;
    double first_seen = 0;
    Point lagging_velocity{};
    Point acceleration{};
    Point lagging_acceleration{};
  };
  static constexpr std::size_t kMostTrends = 64;

  [[nodiscard]] const Trend* find(const Track& track) const;

  std::array<Trend, kMostTrends> trends_{};
  std::size_t count_ = 0;
  double time_ = 0;
};

}  // namespace veer::navigation
