#include "navigator/pipeline.hpp"

#include <algorithm>
#include <utility>

#include "control/controllers.hpp"
#include "navigator/settings.hpp"

namespace veer {

using namespace navigation;

Navigator::Pipeline::Pipeline(const Grid& prior, const NavigatorOptions& options,
                              const Registry::Factory& factory)
    : options_(checked(options)),
      inflation_(inflation_for(options, prior.frame().resolution())),
      warnings_(warnings_about(options, prior.frame().resolution())),
      vehicle_(options.footprint, {options.limits, options.period, options.command_delay}),
      pilot_(make_controller(options), {options.heading_tolerance,
                                        {options.progress_distance, options.patience},
                                        options.mapping.mark_range,
                                        most_obstacles(options, prior)}),
      sensing_(options_, prior.frame().resolution()),
      tracking_(options_),
      mapping_(prior,
               {options.mapping, options.footprint, inflation_, stand_in_for_unknown(options),
                longest_reach(options), std::isinf(options.scan_timeout)}),
      router_(mapping_.costmap(),
              {options.planning, options.budget, options.safety_margin, options.switch_margin,
               options.replan_interval, inflation_.robot_radius},
              factory),
      guard_(vehicle_, mapping_, {options.safety_margin, most_obstacles(options, prior)}),
      itinerary_(options.goal_tolerance) {
  prepare_poses(options);
}

void Navigator::Pipeline::prepare_poses(const NavigatorOptions& options) {
  auto settings = pose_planning_for(options, map().grid().frame().resolution());
  if (settings) settings->sight = [this](Pose from, Arc arc) { return guard_.sees_way(from, arc); };
  if (router_.by_poses() != nullptr) pilot_.interrupt();
  router_.plan_poses_with(settings);
}

DriveCommand Navigator::Pipeline::step(const RobotState& state) {
  if (const DriveReason fault = fault_in(state); fault != DriveReason::kNone) return stop(fault);
  const Sensed& sensed = sensing_.sense(state);
  tracking_.track(sensed, state.tracks);
  mapping_.map(sensed, tracking_);
  follow_robot(sensed, {state.velocity, vehicle_.model().slides() ? state.lateral_velocity : 0});
  if (itinerary_.is_active() && sensing_.is_stale(state.time)) return stop(DriveReason::kStaleScan);

  follow_mission();
  route();
  const Surroundings near = look();
  const Intent intent = control(near);
  const Guard::Verdict verdict = guard_.guard(intent.wish);
  const bool tells_of_jump = sensed.jumped && itinerary_.is_active();
  return command_of(vehicle_.send(verdict.demand), intent.status,
                    tells_of_jump ? DriveReason::kPoseJumped : reason_for(intent, verdict.cut_in));
}

DriveCommand Navigator::Pipeline::command_of(Twist twist, DriveStatus status,
                                             DriveReason reason) const {
  return {twist.velocity(), status, reason, twist.lateral, vehicle_.steering_angle()};
}

DriveReason Navigator::Pipeline::fault_in(const RobotState& state) {
  if (!std::isfinite(state.time) || !is_finite(state.pose) || !itinerary_.is_finite() ||
      !std::isfinite(state.velocity.linear) || !std::isfinite(state.velocity.angular) ||
      !std::isfinite(state.lateral_velocity)) {
    return DriveReason::kNonFiniteInput;
  }
  if (state.time < std::exchange(stepped_at_, state.time)) {
    sensing_.set_clock_back();
    vehicle_.lose_track();
    return DriveReason::kTimeWentBack;
  }
  return DriveReason::kNone;
}

DriveCommand Navigator::Pipeline::stop(DriveReason reason) {
  vehicle_.halt();
  pilot_.interrupt();
  return command_of({}, DriveStatus::kStopped, reason);
}

void Navigator::Pipeline::follow_robot(const Sensed& sensed, Twist velocity) {
  const bool is_first = !std::isfinite(vehicle_.clock().now());
  came_from_ = (sensed.jumped || is_first ? sensed.pose : vehicle_.pose()).position();
  pose_noise_ = sensed.pose_noise;
  vehicle_.observe({sensed.time, sensed.pose, sensed.travelled, velocity, sensed.pose_noise > 0});
  if (sensed.jumped) {
    router_.reset();
    router_.forget_failures();
    pilot_.reset();
  }
  router_.catch_up(sensed.time);
}

void Navigator::Pipeline::follow_mission() {
  while (itinerary_.is_active()) {
    const Goal goal = itinerary_.goal(pose_noise_);
    if (goal.next) {
      const Point nearest =
          nearest_on_segment(goal.position, came_from_, vehicle_.pose().position());
      if (norm(nearest - goal.position) > goal.tolerance) return;
    } else {
      pilot_.check_place(vehicle_, router_, goal);
      if (!itinerary_.is_waiting() && !pilot_.has_arrived(vehicle_, goal)) return;
      if (!itinerary_.wait(vehicle_.clock().elapsed())) return;
    }
    itinerary_.move_on();
    start_next_goal();
    if (!itinerary_.is_active()) finish(DriveStatus::kArrived);
  }
}

// With no route, old marks may be to blame: a door may have opened since it was last seen.
void Navigator::Pipeline::route() {
  constexpr double kSecondsBeforeDoubt = 2;
  if (!is_under_way()) return;
  router_.route(vehicle_, itinerary_.goal(pose_noise_));
  const bool failed = router_.failure() != DriveReason::kNone;
  const double before = without_route_;
  without_route_ = failed ? without_route_ + vehicle_.clock().elapsed() : 0;
  if (std::ceil(without_route_) > std::ceil(before)) look_for_narrow_ways();
  if (without_route_ > kSecondsBeforeDoubt) mapping_.doubt();
}

// An inflation that the caller chose may be meant to keep the robot out of them.
void Navigator::Pipeline::look_for_narrow_ways() {
  constexpr double kReach = 2.5;  // Metres.
  if (options_.inflation || router_.failure() != DriveReason::kWalledOff) return;
  const Point here = vehicle_.pose().position();
  const double room = vehicle_.body().half_width() + options_.safety_margin;
  const double furthest = kReach + room + 2 * map().grid().frame().resolution();
  router_.gaps().open_narrow_ways(mapping_.surroundings(here, furthest).obstacles, here, kReach,
                                  room);
}

Surroundings Navigator::Pipeline::look() {
  const double reach = std::max(guard_.reach() + vehicle_.body().radius(),
                                is_under_way() ? pilot_.reach(vehicle_) : 0);
  const Surroundings near = mapping_.surroundings(vehicle_.next().pose.position(), reach);
  guard_.look(near);
  return near;
}

Intent Navigator::Pipeline::control(const Surroundings& near) {
  if (is_under_way()) {
    const Intent intent = pilot_.control({vehicle_, near, router_, guard_, map().grid()},
                                         itinerary_.goal(pose_noise_));
    if (intent.status == DriveStatus::kStuck) finish(DriveStatus::kStuck);
    return intent;
  }
  if (itinerary_.is_active()) return {.reason = DriveReason::kWaiting};
  return {{},
          at_rest_,
          at_rest_ == DriveStatus::kStuck ? DriveReason::kNoProgress : DriveReason::kNone};
}

DriveReason Navigator::Pipeline::reason_for(const Intent& intent, bool cut_in) const {
  if (cut_in) return DriveReason::kObstacle;
  const bool is_careful = intent.status == DriveStatus::kDriving && vehicle_.is_slower_than_told();
  return intent.reason == DriveReason::kNone && is_careful ? DriveReason::kSlowResponse
                                                           : intent.reason;
}

void Navigator::Pipeline::set_mission(std::span<const Waypoint> waypoints) {
  if (!itinerary_.assign(waypoints)) return;
  start_next_goal();
  if (waypoints.empty()) finish(DriveStatus::kIdle);
}

void Navigator::Pipeline::start_next_goal() {
  router_.goal_changed();
  pilot_.reset();
  mapping_.end_doubt();
  router_.gaps().close_narrow_ways();
  without_route_ = 0;
}

void Navigator::Pipeline::finish(DriveStatus status) {
  itinerary_.abandon();
  at_rest_ = status;
  start_next_goal();
  router_.reset();
}

void Navigator::Pipeline::set_speed_zones(const Grid* mask, const SpeedZoneOptions& options) {
  if (mask == nullptr) return pilot_.governor().set_zones(nullptr);
  const SpeedZones zones(*mask, options, options_.limits.speed);
  pilot_.governor().set_zones(&zones);
}

void Navigator::Pipeline::set_footprint(const Footprint& footprint) {
  const double resolution = map().grid().frame().resolution();
  NavigatorOptions changed = options_;
  changed.footprint = footprint;
  const InflationOptions inflation = inflation_for(changed, resolution);
  prepare_poses(changed);
  if (inflation.robot_radius != inflation_.robot_radius || inflation.radius != inflation_.radius) {
    mapping_.set_inflation(inflation);
    inflation_ = inflation;
    router_.follow(mapping_.costmap(), inflation.robot_radius);
    router_.forget_failures();
  }
  options_.footprint = footprint;
  warnings_ = warnings_about(options_, resolution);
  vehicle_.set_footprint(footprint);
  sensing_.set_footprint(footprint);
  mapping_.set_footprint(footprint);
}

void Navigator::Pipeline::archive(Archive& archive) {
  archive(vehicle_);
  if (archive.restoring()) set_footprint(Footprint(vehicle_.body().footprint()));
  archive(sensing_, tracking_, mapping_, router_, pilot_, itinerary_, at_rest_, stepped_at_,
          without_route_);
}

}  // namespace veer
