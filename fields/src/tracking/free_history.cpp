#include "fields/tracking/free_history.hpp"

#include <algorithm>

namespace veer::tracking {

bool is_seen_empty(const sensing::Fan& fan, Point point, double error) {
  constexpr double kAside = 0.02;
  constexpr double kBeyond = 0.06;
  const sensing::Fan::Place place = fan.locate(point);
  if (!fan.covers(place)) return false;
  error += place.range * fan.angle_error_at(place.beam);
  return fan.sees_through(place, kAside + error, kBeyond + 3 * fan.noise + error / 2);
}

FreeHistory::FreeHistory(std::size_t max_beams) {
  for (Entry& entry : entries_) entry.fan.ranges.reserve(max_beams);
}

// A recent fan shows a fast mover at once, and an old one shows a slow one.
void FreeHistory::look_back_from(const sensing::View& view) {
  constexpr std::array kAges{0.12, 0.4, 1.0};
  constexpr double kOldest = 1.5;
  view_ = &view;
  for (std::size_t choice = 0; choice < kAges.size(); ++choice) {
    const sensing::Fan*& best = chosen_[choice];
    const double wanted = view.fan.time - kAges[choice];
    best = nullptr;
    for (const Entry& entry : entries_) {
      const double age = view.fan.time - entry.fan.time;
      if (entry.owner == view.owner && age > 0 && age < kOldest &&
          (best == nullptr || std::abs(entry.fan.time - wanted) < std::abs(best->time - wanted))) {
        best = &entry.fan;
      }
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
