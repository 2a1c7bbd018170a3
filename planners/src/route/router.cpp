#include "route/router.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <veer/core/error.hpp>

#include "grid/provisional/provisional_planner.hpp"
#include "route/pose_need.hpp"
#include "route/smoothing.hpp"

namespace veer::navigation {
namespace {

constexpr double kPointSpacingInCells = 2;
constexpr double kRelaxedLength = 6;  // Metres: about as far as scans still change the map.
constexpr int kRoundsEachStep = 4;
constexpr int kRoundsWhenNew = 16;
constexpr double kTrackingHorizon = 1;  // Metres further than the robot goes in one step.
constexpr double kLeastStraying = 0.4;  // Metres from the route, at which a new one is planned.

DriveReason reason_for(Reason reason) {
  switch (reason) {
    case Reason::kStartBlocked: return DriveReason::kStartBlocked;
    case Reason::kGoalBlocked: return DriveReason::kGoalBlocked;
    case Reason::kOutsideMap: return DriveReason::kOutsideMap;
    case Reason::kWalledOff: return DriveReason::kWalledOff;
    default: return DriveReason::kPlannerGaveUp;
  }
}

}  // namespace

Router::Router(const Grid& inflated, const Settings& settings, const Registry::Factory& factory)
    : settings_(settings),
      gaps_(inflated),
      surface_(gaps_.grid(), settings.planning.costs),
      planner_(make_provisional(factory, gaps_.grid(), settings.planning)),
      route_(settings.planning.capacity),
      candidate_(settings.planning.capacity) {
  if (!planner_->traits().graded && settings.planning.costs.weight > 0) {
    throw Error("this planner does not weigh graded cells; set costs.weight to 0 to drive with it");
  }
  plan_.reserve(settings.planning.capacity);
  corners_.reserve(settings.planning.capacity + 2);
}

void Router::follow(const Grid& inflated, double inflated_by) {
  gaps_.follow(inflated);
  settings_.inflated_by = inflated_by;
}

void Router::plan_poses_with(const std::optional<PoseRouter::Settings>& settings) {
  const bool had_course = by_poses() != nullptr;
  poses_ = settings ? std::make_unique<PoseRouter>(gaps_.grid(), *settings) : nullptr;
  if (had_course) reset();
}

void Router::catch_up(double time) {
  const Frame frame = gaps_.grid().frame();
  gaps_.catch_up(time);
  if (frame != gaps_.grid().frame()) pending_.reset();
  surface_.follow_frame();
  map_changed_ |= std::exchange(seen_revision_, gaps_.grid().revision()) != gaps_.grid().revision();
}

void Router::avoid(Point place, double radius, double time) {
  gaps_.close(place, radius, time);
  reset();
}

void Router::reset() {
  goal_changed();
  route_.clear();
  survey_ = {};
}

void Router::goal_changed() {
  if (by_poses() != nullptr) {
    route_.clear();
    survey_ = {};
  }
  if (poses_) poses_->reset();
  between_looks_ = 0;
  pending_.reset();
  outdated_ = true;
  failure_ = DriveReason::kNone;
}

void Router::route(const Vehicle& vehicle, const Goal& goal) {
  if (vehicle.model().spins() && by_poses() == nullptr) route_on_grid(vehicle, goal);
  if (poses_ && wants_poses(vehicle, goal)) route_by_poses(vehicle, goal);
}

bool Router::wants_poses(const Vehicle& vehicle, const Goal& goal) {
  if (!vehicle.model().spins() || by_poses() != nullptr || poses_->is_asking()) return true;
  if (!is_usable() || std::abs(vehicle.clock().now() - looked_at_body_) < between_looks_)
    return false;
  looked_at_body_ = vehicle.clock().now();
  between_looks_ = settings_.replan_interval;
  return needs_poses(route_, surface_.grid(), vehicle.body(), vehicle.next().pose.yaw, goal,
                     settings_.margin);
}

// The lattice may have no way where there is one. A robot that can spin then tries the grid's
// route.
void Router::route_by_poses(const Vehicle& vehicle, const Goal& goal) {
  constexpr double kSecondsOnTheGrid = 3;
  const bool had_course = by_poses() != nullptr;
  const std::int64_t courses = poses_->courses();
  const PosePlan* const answer = poses_->route(vehicle, goal, tap_);
  statistics_.routes += poses_->courses() - courses;
  if (answer != nullptr) {
    ++statistics_.plan_calls;
    statistics_.expansions += answer->expansions();
    if (!vehicle.model().spins() || by_poses() != nullptr)
      PlanAccess::assign(plan_, *answer, surface_.grid().frame());
  }
  if (by_poses() != nullptr) return take_line_of(poses_->course());
  if (answer == nullptr || poses_->is_asking()) return;
  if (had_course) {
    route_.clear();
    survey_ = {};
  }
  if (vehicle.model().spins()) {
    poses_->reset();
    looked_at_body_ = vehicle.clock().now();
    between_looks_ = kSecondsOnTheGrid;
  } else if (!gaps_.reopen()) {
    failure_ = reason_for(answer->reason());
  }
}

// To a controller, it is open only as far as the present leg goes.
void Router::take_line_of(const Course& course) {
  corners_.assign(1, course.pose_at(0).position());
  for (const Pose pose : course.poses()) corners_.push_back(pose.position());
  route_.assign(corners_, kPointSpacingInCells * surface_.resolution());
  survey_ = {std::min(course.left_of_leg(), course.left_open()), course.is_cut() ? HUGE_VAL : 0};
  for (std::size_t i = 1; i < corners_.size(); ++i) {
    survey_.cost +=
        norm(corners_[i] - corners_[i - 1]) * std::exp(surface_.log_weight_at(corners_[i]));
  }
  pending_.reset();
  outdated_ = false;
  failure_ = DriveReason::kNone;
}

void Router::route_on_grid(const Vehicle& vehicle, const Goal& goal) {
  const Pose pose = vehicle.next().pose;
  const StepClock& clock = vehicle.clock();
  route_.advance_to(pose.position(), kTrackingHorizon + vehicle.limits().speed * clock.elapsed());
  if (!is_on(route_, pose.position())) route_.clear();
  relax(surface_, route_.points(), kRelaxedLength, kRoundsEachStep);
  survey_ = route_.survey(surface_, escape());

  const bool is_due =
      std::abs(clock.now() - asked_at_) >= settings_.replan_interval - clock.elapsed() / 2;
  const bool wants_answer =
      is_usable() ? is_due && map_changed_ : is_due || failure_ == DriveReason::kNone;
  if (!pending_ && wants_answer) {
    asked_at_ = clock.now();
    map_changed_ = false;
    choose_destination(vehicle.body(), goal);
  }
  search(vehicle);
}

bool Router::is_on(const Route& route, Point position) const {
  if (route.empty()) return false;
  const Point front = route.points().front();
  return norm(front - position) <= std::max(escape(), kLeastStraying) &&
         std::isfinite(surface_.escape_cost(position, front));
}

void Router::choose_destination(const Body& body, const Goal& goal) {
  const std::optional<Point> place = place_for(goal, surface_, body, settings_.margin);
  const std::optional<Cell> end =
      place ? surface_.nearest_reachable(*place, escape()) : std::nullopt;
  if (!place || !end) return refuse(goal.position, DriveReason::kGoalBlocked);
  pending_ = {*end, *place};
}

void Router::search(const Vehicle& vehicle) {
  if (!pending_) return;
  const Destination destination = *pending_;
  const Point position = vehicle.next().pose.position();
  const std::optional<Cell> start = surface_.nearest_reachable(position, escape());
  Request request{
      .start = start.value_or(Cell{}), .goal = destination.end, .budget = settings_.budget};
  // A planner may pause with no budget. Only a call that has one leaves its question as it was.
  if (plan_.status() == Status::kPending && !request.budget.time && !request.budget.expansions) {
    request.budget.expansions = std::numeric_limits<std::int32_t>::max();
  }
  if (start) {
    tap_ != nullptr ? tap_->plan(*planner_, request, plan_) : planner_->plan(request, plan_);
    ++statistics_.plan_calls;
    statistics_.expansions += plan_.expansions();
    if (plan_.status() == Status::kPending) return;
  }
  pending_.reset();
  if (!start) return refuse(position, DriveReason::kStartBlocked);
  map_changed_ = map_changed_ || plan_.provisional();
  if (!plan_.found()) return fail(reason_for(plan_.reason()));
  if (!draw_candidate(position, destination)) return fail(DriveReason::kPlannerGaveUp);
  failure_ = DriveReason::kNone;
  consider_candidate(vehicle);
}

bool Router::draw_candidate(Point from, const Destination& to) {
  const Frame& frame = surface_.grid().frame();
  draw_line(surface_, from, plan_.path(), to.place, corners_);
  if (!candidate_.assign(corners_, kPointSpacingInCells * surface_.resolution())) return false;
  if (frame.cell_at(to.place) != to.end) candidate_.let_end_tightly();
  return true;
}

void Router::consider_candidate(const Vehicle& vehicle) {
  relax(surface_, candidate_.points(), kRelaxedLength, kRoundsWhenNew);
  const Survey offer = candidate_.survey(surface_, escape());
  if (is_usable()) {
    const double gain = survey_.cost + turning_cost(route_, vehicle) - offer.cost -
                        turning_cost(candidate_, vehicle);
    if (!(gain > settings_.switch_margin)) return;
  } else if (!outdated_ && !offer.open() && offer.open_length <= survey_.open_length) {
    return;
  }
  std::swap(route_, candidate_);
  survey_ = offer;
  outdated_ = false;
  ++statistics_.routes;
}

// The distance that the robot could have driven while it turns to face the route.
double Router::turning_cost(const Route& route, const Vehicle& vehicle) const {
  const double turn = std::abs(bearing_to(vehicle.next().pose, route.point_at(escape())));
  return turn / vehicle.limits().turn_rate * vehicle.limits().speed;
}

void Router::refuse(Point point, DriveReason reason) {
  const Grid& grid = surface_.grid();
  fail(grid.contains(grid.frame().cell_at(point)) ? reason : DriveReason::kOutsideMap);
}

// A route that is open now outranks a failure on an earlier map. And a gap that the
// robot failed at is better than no way at all.
void Router::fail(DriveReason reason) {
  if (is_usable()) return;
  reset();
  if (!gaps_.reopen()) failure_ = reason;
}

void Router::archive(Archive& archive) {
  archive(gaps_, pending_, asked_at_, route_, survey_, outdated_, failure_, statistics_,
          map_changed_, looked_at_body_, between_looks_);
  if (poses_) archive(*poses_);
  PlanAccess::archive(plan_, archive);
  if (!archive.restoring()) return;
  surface_.follow_frame();
  seen_revision_ = gaps_.grid().revision();
}

}  // namespace veer::navigation
