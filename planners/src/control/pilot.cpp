#include "control/pilot.hpp"

#include <algorithm>
#include <utility>

#include "control/course_follower.hpp"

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
  legs_driven_ = 0;
}

void Pilot::interrupt() {
  controller_->reset();
  recovery_.reset();
  controller_drove_ = false;
  course_ahead_ = {};
  refused_for_ = 0;
}

double Pilot::reach(const Vehicle& vehicle) const {
  if (recovery_.is_active()) return vehicle.body().radius() + ManoeuvreSearch::kReach;
  return controller_->reach(vehicle);
}

std::span<const Pose> Pilot::trajectory() const {
  return controller_drove_ ? controller_->trajectory() : course_ahead_;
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
  course_ahead_ = {};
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
  PoseRouter* const poses = router.by_poses();
  if (poses != nullptr) {
    if (const std::optional<Intent> intent = keep_course(now, *poses, goal)) return *intent;
  }
  // A course may pass over its goal on the way to facing the right way there.
  if (docking_.in_place() && (poses == nullptr || !goal.heading || poses->course().is_finished())) {
    const Twist turn = docking_.control(now.vehicle, goal);
    if (turn != Twist{}) recovery_.watch(now);
    return {{turn}};
  }
  if (router.failure() != DriveReason::kNone) return {{}, DriveStatus::kNoRoute, router.failure()};
  if (!has_route) return {.status = DriveStatus::kPlanning};
  const Wish wish = drive(now);
  if (wish.velocity == Twist{} && router.plan().status() == Status::kPending) {
    return {.status = DriveStatus::kPlanning};
  }
  if (router.plan().status() != Status::kPending) recovery_.watch(now);
  return {wish};
}

// Absent where the controller may drive, and where docking can do the rest.
std::optional<Intent> Pilot::keep_course(const Situation& now, PoseRouter& poses,
                                         const Goal& goal) {
  constexpr double kLongestRefusal = 0.5;  // Seconds.
  constexpr int kMostLegs = 32;            // That count as progress, though they lead nowhere new.
  constexpr std::size_t kPosesShown = 80;
  const Course& course = poses.course();
  const Vehicle& vehicle = now.vehicle;
  if (docking_.in_place() && !goal.heading) return std::nullopt;
  if (poses.is_lost()) return Intent{.status = DriveStatus::kPlanning};
  if (!poses.needs_care()) return std::nullopt;
  while (!course.is_finished() && has_driven_leg(now, course)) {
    poses.finish_leg();
    if (++legs_driven_ <= kMostLegs) progress_.reset();
  }
  if (course.is_finished() && docking_.in_place() && vehicle.model().spins()) return std::nullopt;
  const Wish wish = course.is_finished() ? Wish{} : follow_course(now, course);
  const bool is_held = vehicle.last_demand() == Twist{} && !has_company(now) &&
                       (course.is_finished() ? vehicle.is_at_rest() : !now.guard.allows(wish));
  refused_for_ = is_held ? refused_for_ + vehicle.clock().elapsed() : 0;
  if (refused_for_ > kLongestRefusal) {
    refused_for_ = 0;
    if (!poses.retry(vehicle.pose().position(), !sees_course(now, course))) recovery_.begin();
  }
  course_ahead_ = course.poses().first(std::min(course.poses().size(), kPosesShown));
  return Intent{wish};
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
  archive(*controller_, governor_, docking_, recovery_, progress_, refused_for_, legs_driven_,
          controller_drove_);
}

}  // namespace veer::navigation
