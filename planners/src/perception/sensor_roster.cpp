#include "perception/sensor_roster.hpp"

#include <algorithm>

#include "core/option_checks.hpp"
#include "fields/sensing/reader.hpp"

namespace veer::navigation {
namespace {

constexpr std::size_t kMostNamed = 12;
constexpr int kProofOfADevice = 3;  // Turns.
// How far a mount may move from one scan to the next, in metres and radians.
constexpr double kMountShift = 0.12;
constexpr double kMountTurn = 0.5;
// Seconds of silence after which a sensor that is not waited for is taken to be gone.
constexpr double kGone = 2;

using Signature = SensorRoster::Signature;

bool is_same_kind(const Signature& a, const Signature& b) {
  return std::max(a.width, b.width) <= 1.5 * std::min(a.width, b.width);
}

double shift_between(const Signature& a, const Signature& b) {
  return norm(a.mount.position() - b.mount.position()) + std::abs(a.height - b.height);
}

double turn_between(const Signature& a, const Signature& b) {
  return std::abs(wrapped(a.mount.yaw - b.mount.yaw));
}

// Up to 1 for what may be the same sensor.
double difference_between(const Signature& a, const Signature& b) {
  if (!is_same_kind(a, b)) return HUGE_VAL;
  return std::max(shift_between(a, b) / kMountShift, turn_between(a, b) / kMountTurn);
}

}  // namespace

SensorRoster::SensorRoster(std::span<const SensorOptions> sensors, double default_timeout)
    : default_timeout_(default_timeout), entries_(sensing::kMaxSensors) {
  require_option(sensors.size() <= kMostNamed, "sensors", "at most 12");
  for (const SensorOptions& sensor : sensors) {
    sensing::check(sensor);
    if (std::ranges::count(sensors, sensor.name, &SensorOptions::name) > 1) {
      throw Error("sensors has the name '" + sensor.name + "' twice");
    }
    (sensor.name.empty() ? unnamed_ : named_.emplace_back()) = sensor;
  }
}

SensorRoster::Place SensorRoster::identify(std::string_view name, const Signature& signature,
                                           double stamp, double time) {
  constexpr double kSteady = 0.25;
  const auto named = std::ranges::find(named_, name, &SensorOptions::name);
  const Place place = named != named_.end()
                          ? Place{static_cast<std::size_t>(named - named_.begin()), false}
                          : find_unnamed(signature, stamp, time);
  Entry& entry = entries_[place.index];
  if (place.is_new) entry = {};
  const bool was_silent = !(time - entry.given_at <= std::min(timeout_of(place.index), kGone));
  if (was_silent) entry.given_since = time;
  if (entry.turns < kProofOfADevice) {
    if (was_silent || difference_between(entry.signature, signature) > kSteady) {
      entry.turns = 0;
    } else if (last_ != place.index) {
      ++entry.turns;
    }
  }
  entry.signature = signature;
  entry.given_at = time;
  entry.given_stamp = stamp;
  last_ = place.index;
  return place;
}

SensorRoster::Place SensorRoster::find_unnamed(const Signature& signature, double stamp,
                                               double time) const {
  std::size_t nearest = 0;
  double least = HUGE_VAL;
  std::size_t spare = named_.size();
  const auto worth = [&](std::size_t index) {
    return std::pair(is_required(index, time), entries_[index].given_at);
  };
  for (std::size_t index = named_.size(); index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    if (worth(index) < worth(spare)) spare = index;
    const double difference = difference_between(entry.signature, signature);
    // One sensor cannot be in two places at one stamp of one step.
    const bool is_busy = entry.given_at == time && entry.given_stamp == stamp && difference > 0;
    if (std::isfinite(entry.given_at) && !is_busy && difference < least) {
      least = difference;
      nearest = index;
    }
  }
  return least <= 1 ? Place{nearest, false} : Place{spare, true};
}

bool SensorRoster::wants(std::size_t index, double stamp, double time) const {
  // Data of an optional sensor is still of no use once it is old.
  const double timeout = timeout_of(index);
  return stamp != entries_[index].usable_at &&
         std::abs(time - stamp) <= (std::isinf(timeout) ? default_timeout_ : timeout);
}

void SensorRoster::note_usable(std::size_t index, double stamp) {
  entries_[index].usable_at = stamp;
}

void SensorRoster::start_afresh() {
  for (Entry& entry : entries_) entry.usable_at = -HUGE_VAL;
}

bool SensorRoster::is_fresh(std::size_t index, double time) const {
  return std::abs(time - entries_[index].usable_at) <= timeout_of(index);
}

bool SensorRoster::is_required(std::size_t index, double time) const {
  constexpr double kSamePlace = 0.3;
  if (index < named_.size()) return true;
  const Entry& entry = entries_[index];
  if (entry.turns < kProofOfADevice) return false;
  if (std::abs(time - entry.given_at) <= std::min(timeout_of(index), kGone)) return true;
  // It is silent. It may live on as another, which took over from it or is all but the same.
  return std::ranges::none_of(std::span(entries_).subspan(named_.size()), [&](const Entry& other) {
    return other.given_at > entry.given_at && is_same_kind(entry.signature, other.signature) &&
           shift_between(entry.signature, other.signature) < kSamePlace &&
           (other.given_since > entry.given_at ||
            difference_between(entry.signature, other.signature) < 1.5);
  });
}

bool SensorRoster::is_stale(double time) const {
  bool has_data = std::isinf(default_timeout_);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (is_required(index, time) && !is_fresh(index, time)) return true;
    const double timeout = timeout_of(index);
    has_data = has_data || std::abs(time - entries_[index].usable_at) <=
                               (std::isinf(timeout) ? default_timeout_ : timeout);
  }
  return !has_data;
}

sensing::SensorSet SensorRoster::active(double time) const {
  unsigned active = 0;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (is_required(index, time) || std::abs(time - entries_[index].given_at) < kGone) {
      active |= 1U << index;
    }
  }
  return static_cast<sensing::SensorSet>(active);
}

}  // namespace veer::navigation
