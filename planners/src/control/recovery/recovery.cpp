#include "control/recovery/recovery.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

// A robot that responds late gets that much longer.
bool watch_runs_out(ProgressWatch& watch, const Situation& now) {
  const DriveResponse& response = now.vehicle.response();
  const double late = response.delay + std::max(response.lag, response.turn_lag) +
                      now.vehicle.clock().hold() + 1 / std::sqrt(now.vehicle.limits().jerk);
  DriveLimits limits = now.vehicle.limits();
  limits.speed = now.top_speed;
  return watch.runs_out(now.vehicle.odometry(), now.vehicle.clock().elapsed() / (1 + 2 * late),
                        limits);
}

}  // namespace

bool has_company(const Situation& now) {
  constexpr double kGivingWay = 1;  // Metres.
  return std::ranges::any_of(now.near.tracks, [&](const Track& track) {
    const double apart = norm(track.position - now.vehicle.pose().position());
    return apart - track.radius - now.vehicle.body().radius() < kGivingWay;
  });
}

void Recovery::reset() {
  phase_ = Phase::kWatching;
  stall_.reset();
  dither_.reset();
}

bool Recovery::is_stalled(const Situation& now) {
  return watch_runs_out(stall_, now) && now.guard.clearance().least_gap() < Clearance::kFar;
}

void Recovery::watch(const Situation& now) {
  if (has_company(now)) return;
  const bool dithers = watch_runs_out(dither_, now);
  if (is_stalled(now) || dithers) phase_ = Phase::kStopping;
}

std::optional<Wish> Recovery::control(const Situation& now, const Goal& goal) {
  if (phase_ == Phase::kStopping && now.vehicle.is_at_rest()) {
    search_.start();
    phase_ = Phase::kSearching;
  }
  if (phase_ == Phase::kSearching) {
    const ManoeuvreSearch::Result result = search_.resume(now, goal);
    if (result == ManoeuvreSearch::Result::kNone) {
      reset();
      return std::nullopt;
    }
    if (result == ManoeuvreSearch::Result::kFound) {
      reset();
      manoeuvre_ = search_.manoeuvre();
      phase_ = Phase::kManoeuvring;
    }
  }
  if (phase_ != Phase::kManoeuvring) return Wish{};
  const Wish wish = manoeuvre_.drive(now.vehicle, now.top_speed);
  if (manoeuvre_.done() || (!now.guard.allows(wish) && watch_runs_out(stall_, now))) reset();
  return wish;
}

}  // namespace veer::navigation
