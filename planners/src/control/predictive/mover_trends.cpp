#include "control/predictive/mover_trends.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

constexpr double kTrendLag = 0.2;         // Seconds, of both low passes.
constexpr double kNewTrackSeconds = 0.3;  // While its velocity settles.
constexpr double kHiddenSeconds = 0.12;
constexpr double kTrendNoise = 0.25;  // m/s².
constexpr double kHardestAcceleration = 2.5;
constexpr double kTrustInTheLagging = 1.5;

}  // namespace

void MoverTrends::observe(std::span<const Track> tracks, double time) {
  const double elapsed = std::max(time - time_, 0.0);
  const double rate = 1 / (kTrendLag + elapsed);
  std::array<Trend, kMostTrends> next{};
  std::size_t count = 0;
  for (const Track& track : tracks.first(std::min(tracks.size(), kMostTrends))) {
    const Trend* known = find(track);
    Trend& trend = next[count++] = known != nullptr ? *known : Trend{track.id, time};
    if (time - trend.first_seen < kNewTrackSeconds) {
      trend.lagging_velocity = track.velocity;
    } else if (track.unseen_for <= kHiddenSeconds) {
      trend.acceleration = (track.velocity - trend.lagging_velocity) * rate;
      const Point jerk = (trend.acceleration - trend.lagging_acceleration) * rate;
      trend.lagging_velocity = trend.lagging_velocity + trend.acceleration * elapsed;
      trend.lagging_acceleration = trend.lagging_acceleration + jerk * elapsed;
    }
  }
  trends_ = next;
  count_ = count;
  time_ = time;
}

// A gait surges to and fro, so only what has been kept up for a moment counts.
Point MoverTrends::acceleration_of(const Track& track) const {
  const Trend* trend = find(track);
  const double size = trend != nullptr ? norm(trend->acceleration) : 0;
  if (size <= kTrendNoise) return {};
  const Point direction = trend->acceleration * (1 / size);
  const double kept_up =
      std::min(size, kTrustInTheLagging * dot(direction, trend->lagging_acceleration));
  return direction * std::clamp(kept_up - kTrendNoise, 0.0, kHardestAcceleration);
}

const MoverTrends::Trend* MoverTrends::find(const Track& track) const {
  const std::span known = std::span(trends_).first(count_);
  const auto found = std::ranges::find(known, track.id, &Trend::id);
  return found == known.end() ? nullptr : &*found;
}

}  // namespace veer::navigation
