#include "control/pilot.hpp"

#include <algorithm>
#include <utility>

namespace veer::navigation {
namespace {

// The speed at which to pass through `goal`: less where the way on turns sharply, or ends soon.
double passing_speed(const Vehicle& vehicle, const Router& router, const Goal& goal, double top) {
  constexpr double kLeastShare = 0.2;
  if (!goal.next || !router.is_usable()) return 0;
  const std::span<const Point> points = router.route().points();
  const Point in = points.back() - points[points.size() - std::min<std::size_t>(points.size(), 5)];
  const Point out = *goal.next - goal.position;
  const double turn = std::abs(std::atan2(cross(in, out), dot(in, out)));
  const double share = std::max(kLeastShare, 1 - turn / 1.5);
  return std::max(kLeastShare * top, std::min(share * top, vehicle.speed_to_reach(norm(out))));
}

// Where the route has the least room, of the places just ahead that do not cover the robot.
std::optional<Point> tightest_place(const Situation& now, double nearest) {
  constexpr double kStride = 0.05;
  const double furthest = std::min(nearest + now.vehicle.body().radius() + 0.4,
                                   now.router.survey().open_length - nearest);
  std::optional<Point> tightest;
  double least = HUGE_VAL;
  for (int i = 0; nearest + i * kStride <= furthest; ++i) {
    const Point place = now.router.route().point_at(nearest + i * kStride);
    const double room = now.guard.clearance().room_at(place, 2 * now.vehicle.body().radius());
    if (room >= least || norm(place - now.vehicle.pose().position()) < nearest - kStride) continue;
    least = room;
    tightest = place;
  }
  return tightest;
}

}  // namespace

Pilot::Pilot(std::unique_ptr<Controller> controller, const Settings& settings)
    : controller_(std::move(controller)),
      governor_(settings.sight),
      docking_(settings.heading_tolerance),
      recovery_({settings.heading_tolerance, settings.most_obstacles}),
      progress_(settings.progress) {}

void Pilot::reset() {
  interrupt();
  docking_.reset();
  progress_.reset();
}

void Pilot::interrupt() {
  controller_->reset();
  recovery_.reset();
  controller_drove_ = false;
}

double Pilot::reach(const Vehicle& vehicle) const {
  if (recovery_.is_active()) return vehicle.body().radius() + ManoeuvreSearch::kReach;
  return controller_->reach(vehicle);
}

std::span<const Pose> Pilot::trajectory() const {
  return controller_drove_ ? controller_->trajectory() : std::span<const Pose>();
}

void Pilot::check_place(const Vehicle& vehicle, const Router& router, const Goal& goal) {
  docking_.update(vehicle, goal,
                  router.is_usable() ? router.route().points().back() : goal.position);
}

Intent Pilot::control(const Stages& stages, const Goal& goal) {
  constexpr double kPatienceWithPeople = 3;  // Times the usual.
  const auto& [vehicle, near, router, guard, ground] = stages;
  const double top = governor_.top_speed(vehicle, router.route());
  const Situation now{
      vehicle, near, router, guard, ground, top, passing_speed(vehicle, router, goal, top)};
  const bool drove = std::exchange(controller_drove_, false);
  Intent intent = choose(now, router, goal);
  if (drove && !controller_drove_) controller_->reset();

  const bool is_trying = intent.status == DriveStatus::kRecovering ||
                         (intent.status == DriveStatus::kDriving && !governor_.pauses());
  const double seconds = vehicle.clock().elapsed() / (has_company(now) ? kPatienceWithPeople : 1);
  DriveLimits limits = vehicle.limits();
  limits.speed = top;
  if (is_trying && progress_.runs_out(vehicle.pose(), seconds, limits)) {
    intent = {.status = DriveStatus::kStuck, .reason = DriveReason::kNoProgress};
  }
  return intent;
}

Intent Pilot::choose(const Situation& now, Router& router, const Goal& goal) {
  if (governor_.pauses()) return {.reason = DriveReason::kWaiting};
  const bool has_route = !router.route().empty();
  if (!has_route) recovery_.reset();
  if (recovery_.is_active()) return recover(now, router, goal);
  if (docking_.in_place()) {
    const Velocity turn = docking_.control(now.vehicle, goal);
    if (turn != Velocity{}) recovery_.watch(now);
    return {{turn}};
  }
  if (router.failure() != DriveReason::kNone) return {{}, DriveStatus::kNoRoute, router.failure()};
  if (!has_route) return {.status = DriveStatus::kPlanning};
  const Wish wish = drive(now);
  if (wish.velocity == Velocity{} && router.plan().status() == Status::kPending) {
    return {.status = DriveStatus::kPlanning};
  }
  if (router.plan().status() != Status::kPending) recovery_.watch(now);
  return {wish};
}

// The last stretch must end within millimetres, which pursuit does and sampling does not.
Wish Pilot::drive(const Situation& now) {
  constexpr double kLastStretch = 0.4;  // Metres, and as many seconds.
  const double speed = std::abs(now.vehicle.next().velocity.linear);
  const double left = now.router.survey().open_length;
  const double stretch = kLastStretch * (1 + speed) + now.vehicle.body().half_width();
  if (left < stretch && !has_company(now)) return final_approach_.control(now);
  controller_drove_ = true;
  return controller_->control(now);
}

Intent Pilot::recover(const Situation& now, Router& router, const Goal& goal) {
  const std::optional<Wish> wish = recovery_.control(now, goal);
  if (!wish) {
    const double cell = router.surface().resolution();
    const double radius = std::max(now.vehicle.body().half_width(), 2 * cell);
    if (const std::optional<Point> place = tightest_place(now, radius + 2 * cell)) {
      router.avoid(*place, radius, now.vehicle.clock().now());
    }
  }
  return {wish.value_or(Wish{}), DriveStatus::kRecovering, DriveReason::kObstacle};
}

void Pilot::archive(Archive& archive) {
  archive(*controller_, governor_, docking_, recovery_, progress_, controller_drove_);
}

}  // namespace veer::navigation
