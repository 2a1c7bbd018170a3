#include "fields/tracking/free_history.hpp"

#include <algorithm>
#include <bit>

namespace veer::tracking {

bool is_seen_empty(const sensing::Fan& fan, Point point, double error) {
  constexpr double kAside = 0.02;
  constexpr double kBeyond = 0.06;
  const sensing::Fan::Place place = fan.locate(point);
  if (!fan.covers(place)) return false;
  if (fan.drops_out && std::isinf(fan.ranges[fan.beam_near(place.beam)])) return false;
  error += place.range * fan.angle_error_at(place.beam);
  return fan.sees_through(place, kAside + error, kBeyond + 3 * fan.noise + error / 2);
}

FreeHistory::FreeHistory(std::size_t max_beams) {
  for (Entry& entry : entries_) entry.fan.ranges.reserve(max_beams);
}

// A recent fan shows a fast mover at once, and an old one shows a slow one.
void FreeHistory::look_back_from(sensing::View& view) {
  constexpr std::array kAges{0.12, 0.4, 1.0};
  constexpr double kProof = 12;
  view_ = &view;
  const double now = view.fan.time;
  for (std::size_t choice = 0; choice < kAges.size(); ++choice) {
    chosen_[choice] = fan_near(now - kAges[choice], now);
  }
  const sensing::Fan* const last = fan_near(now, now);
  const sensing::Fan* const earlier = last != nullptr ? fan_near(now, last->time) : nullptr;
  if (earlier != nullptr) count_flickers(*last, *earlier);
  view.fan.drops_out = flickers_[std::countr_zero(view.owner)] > kProof;
  for (Entry& entry : entries_) {
    if (entry.owner == view.owner) entry.fan.drops_out = view.fan.drops_out;
  }
}

const sensing::Fan* FreeHistory::fan_near(double time, double before) const {
  constexpr double kOldest = 1.5;
  const sensing::Fan* best = nullptr;
  for (const Entry& entry : entries_) {
    if (entry.owner == view_->owner && entry.fan.time < before &&
        view_->fan.time - entry.fan.time < kOldest &&
        (best == nullptr || std::abs(entry.fan.time - time) < std::abs(best->time - time))) {
      best = &entry.fan;
    }
  }
  return best;
}

// Nothing that moves is back in the same place two scans later.
void FreeHistory::count_flickers(const sensing::Fan& last, const sensing::Fan& earlier) {
  constexpr double kHalfLife = 20;  // Seconds.
  constexpr double kSamePlace = 0.03;
  constexpr int kStride = 2;
  double& flickers = flickers_[std::countr_zero(view_->owner)];
  flickers *= 1 - std::min(0.7 * (view_->fan.time - last.time) / kHalfLife, 1.0);
  for (int index = 0; index < view_->fan.size(); index += kStride) {
    const sensing::Beam& beam = view_->beams[index];
    if (beam.echo != sensing::Echo::kHit) continue;
    const sensing::Fan::Place gone = last.locate(beam.end());
    if (last.ranges[last.beam_near(gone.beam)] != HUGE_VALF) continue;
    const double error =
        beam.range * (last.angle_error_at(gone.beam) + view_->fan.angle_error_at(index));
    if (!last.sees_through(gone, kSamePlace + 2 * error, 0)) continue;
    const sensing::Fan::Place then = earlier.locate(beam.end());
    if (earlier.covers(then) &&
        std::abs(earlier.ranges[earlier.beam_near(then.beam)] - then.range) < kSamePlace) {
      ++flickers;
    }
  }
}

bool FreeHistory::was_free(int beam) const {
  const sensing::Beam& now = view_->beams[beam];
  const double error = now.range * view_->fan.angle_error_at(beam);
  return std::ranges::any_of(chosen_, [&](const sensing::Fan* fan) {
    return fan != nullptr && is_seen_empty(*fan, now.end(), error);
  });
}

void FreeHistory::add(const sensing::View& view) {
  constexpr double kInterval = 0.09;
  const bool has_one = std::ranges::any_of(entries_, [&](const Entry& entry) {
    return entry.owner == view.owner && std::abs(view.fan.time - entry.fan.time) < kInterval;
  });
  if (has_one) return;
  entries_[next_].fan = view.fan;
  entries_[next_].owner = view.owner;
  next_ = (next_ + 1) % entries_.size();
}

void FreeHistory::clear() {
  for (Entry& entry : entries_) entry.owner = 0;
}

}  // namespace veer::tracking
