#include "route/pose_router.hpp"

#include <algorithm>
#include <utility>

#include "pose/pose_search.hpp"

namespace veer::navigation {
namespace {

// A few milliseconds. With no bound, a search that has no answer would hold up a step for a second.
constexpr std::int64_t kWorkEachStep = 50'000;
// The rest of each tolerance is left for errors in driving.
constexpr double kPlannedShare = 0.6;

double length_of(std::span<const Pose> poses) {
  double length = 0;
  for (std::size_t i = 1; i < poses.size(); ++i) {
    length += norm(poses[i].position() - poses[i - 1].position());
  }
  return length;
}

}  // namespace

PoseRouter::PoseRouter(const Grid& costmap, const Settings& settings)
    : costmap_(&costmap),
      settings_(settings),
      search_(std::make_unique<PoseSearch>(costmap, settings.planning, false)),
      course_(settings.planning.capacity) {
  plan_.reserve(settings.planning.capacity);
  if (!settings_.budget.expansions && !settings_.budget.time) {
    settings_.budget.expansions = kWorkEachStep;
  }
}

PoseRouter::~PoseRouter() = default;

void PoseRouter::reset() {
  course_.clear();
  question_.reset();
  asked_at_ = -HUGE_VAL;
  is_lost_ = needs_care_ = false;
  is_blind_ = false;
  failure_ = Reason::kNone;
}

bool PoseRouter::retry(Point place, bool is_blind) {
  constexpr double kSamePlace = 0.3;
  constexpr int kRetriesInARow = 3;
  retries_ = norm(place - retried_at_) < kSamePlace ? retries_ + 1 : 1;
  retried_at_ = place;
  is_blind_ = is_blind_ || is_blind;
  is_lost_ = true;
  question_.reset();
  return retries_ % kRetriesInARow != 0;
}

const PosePlan* PoseRouter::route(const Vehicle& vehicle, const Goal& goal, PlanTap* tap) {
  if (!course_.empty()) follow(vehicle, goal);
  if (!question_ && wants_answer(vehicle)) {
    asked_at_ = vehicle.clock().now();
    question_ = {vehicle.leading_pose(),
                 {goal.position.x, goal.position.y, goal.heading.value_or(0)},
                 kPlannedShare * goal.tolerance,
                 goal.heading ? kPlannedShare * settings_.heading_tolerance : HUGE_VAL};
  }
  if (!question_) return nullptr;
  Question& question = *question_;
  const PoseRequest request{question.start, question.goal, question.tolerance,
                            question.heading_tolerance, settings_.budget};
  // Ground is mostly seen by the time that the robot backs over it, so at first that is assumed.
  const PoseExtras extras{.sight = is_blind_ ? &settings_.sight : nullptr,
                          .may_touch = true,
                          .holds_map = std::exchange(question.was_put, true)};
  tap != nullptr ? tap->plan(*search_, request, extras, plan_)
                 : search_->plan(request, plan_, extras);
  if (plan_.status() == Status::kPending ||
      (plan_.found() && !is_good_enough(vehicle, ++question.answers))) {
    return &plan_;
  }
  question_.reset();
  consider_answer(vehicle, goal);
  return &plan_;
}

void PoseRouter::follow(const Vehicle& vehicle, const Goal& goal) {
  constexpr double kSharpBend = 1.2;  // Radians. A car that cuts one cannot make up for it.
  const StepClock& clock = vehicle.clock();
  const Pose pose = vehicle.leading_pose();
  course_.advance_to(pose);
  if (std::abs(clock.now() - surveyed_at_) >= settings_.replan_interval - clock.elapsed() / 2) {
    surveyed_at_ = clock.now();
    course_.survey(*costmap_, vehicle.body(), settings_.margin);
  }
  const DriveLimits& limits = vehicle.limits();
  const double speed = vehicle.next().velocity.speed();
  const double settling = 2 * vehicle.body().radius() + speed * speed / limits.acceleration +
                          (vehicle.model().spins() ? 0 : 2 * limits.turning_radius);
  // Once it has begun to take care, it goes on a little longer, so as not to change at each step.
  const double horizon = settling * (needs_care_ ? 1.5 : 1) + (needs_care_ ? 0.5 : 0);
  const bool passes_goal = goal.next && course_.is_last_leg();
  needs_care_ =
      course_.gear() != Gear::kForward || (!passes_goal && course_.left_of_leg() < horizon);
  course_.look_ahead(horizon, [&](const Course::Ahead& ahead) {
    needs_care_ =
        needs_care_ || ahead.gap < Course::kRoomy ||
        (!vehicle.model().spins() && std::abs(wrapped(ahead.yaw - pose.yaw)) > kSharpBend);
  });
  const Pose error = relative_to(course_.pose_at(0), pose);
  const bool has_strayed = needs_care_ ? norm(error.position()) > 0.15 || std::abs(error.yaw) > 0.35
                                       : norm(error.position()) > 0.6 || std::abs(error.yaw) > 1;
  is_lost_ = is_lost_ || (has_strayed && !course_.is_finished());
}

bool PoseRouter::wants_answer(const Vehicle& vehicle) const {
  constexpr double kSecondsBetweenTries = 1;
  constexpr double kSecondsBetweenLooks = 2;  // For a better course.
  const double waited = std::abs(vehicle.clock().now() - asked_at_);
  if (failure_ != Reason::kNone) return waited >= kSecondsBetweenTries;
  if (course_.empty() || is_lost_) return true;
  if (course_.is_cut()) return waited >= settings_.replan_interval;
  return !needs_care_ && waited >= kSecondsBetweenLooks;
}

// A robot that is moving and needs a course takes the first. Else a few steps may improve it.
bool PoseRouter::is_good_enough(const Vehicle& vehicle, int answers) const {
  constexpr int kMostAnswers = 20;
  constexpr double kNearlyBest = 1.1;
  const bool is_urgent =
      (course_.empty() || is_lost_ || course_.is_cut()) && vehicle.last_demand() != Twist{};
  return is_urgent || !plan_.improvable() || plan_.bound() <= kNearlyBest ||
         answers >= kMostAnswers;
}

void PoseRouter::consider_answer(const Vehicle& vehicle, const Goal& goal) {
  if (!course_.empty() && !is_lost_ && !course_.is_cut()) {
    const double gain = length_of(course_.poses()) - plan_.trajectory().length();
    if (!plan_.found() || plan_.trajectory().gears().front() != Gear::kForward ||
        !(gain > settings_.switch_margin)) {
      return;
    }
  }
  failure_ = plan_.reason();
  is_lost_ = false;
  is_blind_ = is_blind_ && plan_.found();
  if (!plan_.found()) return course_.clear();
  course_.assign(plan_.trajectory(), vehicle.body());
  ++courses_;
  surveyed_at_ = -HUGE_VAL;
  follow(vehicle, goal);
}

}  // namespace veer::navigation
