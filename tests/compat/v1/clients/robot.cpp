#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

#include <veer/fields/footprint.hpp>
#include <veer/fields/goal_field.hpp>
#include <veer/fields/inflation.hpp>
#include <veer/fields/inflation_options.hpp>
#include <veer/fields/laser_map.hpp>
#include <veer/fields/laser_scan.hpp>
#include <veer/fields/occupancy.hpp>
#include <veer/planners/navigator.hpp>
#include <veer/planners/navigator_options.hpp>

#include "clients.hpp"

namespace client {
namespace {

// Passes `value` through its move constructor and its move assignment.
template <class Movable>
Movable after_moves(Movable value) {
  Movable other(std::move(value));
  value = std::move(other);
  return value;
}

void use_footprints() {
  REQUIRE(veer::Footprint().circumscribed_radius() == 0 &&
          veer::Footprint::disc(1).corners().empty());
  REQUIRE(near(veer::Footprint::rectangle(0.8, 0.6).circumscribed_radius(), 0.5));
  const auto square = veer::Footprint::polygon({{1, 1}, {-1, 1}, {-1, -1}, {1, -1}});
  REQUIRE(near(square.inscribed_radius(), 1) && near(square.distance_to({3, 0}), 2));
}

void use_inflation() {
  veer::Grid grid(20, 1, {.resolution = 0.05});
  auto inflation =
      after_moves(veer::Inflation(grid, {.robot_radius = 0.22, .radius = 0.7, .decay = 3}));
  grid.set({0, 0}, veer::kLethal);
  inflation.update();
  const auto row = inflation.grid().row(0);
  REQUIRE(row[4] == 253 && row[5] == 230 && row[10] == 108 && row[14] == 59 && row[15] == 0);
}

void use_goal_field() {
  const veer::Grid grid(6, 1);
  auto field = after_moves(veer::GoalField(grid, {}, std::array{veer::Cell{0, 0}}));
  field.set_goals(std::array{veer::Cell{5, 0}});
  const std::int64_t settled = field.update();
  REQUIRE(settled > 0 && near(field.cost_from({1, 0}).cells(), 4));
  REQUIRE(field.next({1, 0}) == veer::Cell{2, 0} && !field.next({5, 0}));
}

void use_occupancy() {
  static_assert(veer::cost_of_occupancy(98) == 252 && veer::occupancy_of_cost(253) == 99);
  veer::Grid grid(4, 1);
  const std::array<std::int8_t, 4> message{0, 50, 100, -1};
  std::array<std::int8_t, 4> copy{};
  veer::import_occupancy(message, grid.bounds(), grid);
  veer::export_occupancy(grid, grid.bounds(), copy);
  REQUIRE(copy == message && grid.at({3, 0}) == veer::kUnknown);
}

void use_laser_map() {
  veer::Grid prior(30, 10, {.resolution = 0.1});
  const veer::LaserMapOptions options{.mark_range = 6,
                                      .clear_range = 8,
                                      .forget_after = 5,
                                      .hit = 0.85,
                                      .miss = -0.4,
                                      .least = -1.2,
                                      .most = 3.5,
                                      .max_beams = 8};
  auto map = after_moves(veer::LaserMap(prior, options, veer::Footprint::disc(0.1)));
  const std::array ranges{1.0F, 1.0F, 1.0F};
  const veer::LaserScan scan{.time = 0,
                             .angle_min = -0.01,
                             .angle_increment = 0.01,
                             .range_min = 0.1,
                             .range_max = 10,
                             .ranges = ranges,
                             .mount = {0.1, 0, 0}};
  REQUIRE(map.integrate(scan, {0.45, 0.55, 0}) && !map.returns().empty());
  REQUIRE(map.grid().at({15, 5}) == veer::kLethal);
  map.forget_obstacles();
  REQUIRE(map.grid().at({15, 5}) == veer::kFree);

  prior.set({0, 0}, veer::kLethal);
  map.set_keep_out(prior);
  REQUIRE(map.grid().at({0, 0}) == veer::kLethal);
  map.clear_keep_out();
  REQUIRE(map.grid().at({0, 0}) == veer::kFree);
  map.set_prior(prior);
  REQUIRE(map.grow({{-1, 0}, {0, 0}}).dx == 1 && map.grid().at({1, 0}) == veer::kLethal);
}

veer::NavigatorOptions robot_without_lidar() {
  return {.footprint = veer::Footprint::disc(0.2),
          .limits = {.speed = 0.5,
                     .acceleration = 1,
                     .turn_rate = 1.5,
                     .angular_acceleration = 3,
                     .reverse_speed = 0.2},
          .period = 0.05,
          .command_delay = 0,
          .safety_margin = 0.03,
          .goal_tolerance = 0.15,
          .heading_tolerance = 0.1,
          .scan_timeout = std::numeric_limits<double>::infinity(),
          .jump_distance = 0.5,
          .jump_angle = 0.5,
          .patience = 10,
          .progress_distance = 0.4,
          .switch_margin = 1,
          .replan_interval = 0.2,
          .inflation = veer::InflationOptions{0.2, 0.5},
          .mapping = {},
          .planner = "astar",
          .planning = {},
          .budget = {}};
}

void drive_across(veer::Navigator navigator) {
  veer::RobotState state{
      .time = 0, .pose = {0.5, 1, 0}, .velocity = {.linear = 0, .angular = 0}, .scan = nullptr};
  navigator.set_goal({2, 1});
  navigator.cancel();
  REQUIRE(navigator.step(state).status() == veer::DriveStatus::kIdle);
  navigator.set_goal({2.5, 1}, 0);
  bool had_route = false;
  veer::DriveCommand command;
  while (command.status() != veer::DriveStatus::kArrived) {
    state.time += 0.05;
    REQUIRE(state.time < 60);
    command = navigator.step(state);
    had_route |=
        !navigator.route().empty() && navigator.route_cost() < 9 && navigator.plan().found();
    state.velocity = command.velocity();
    state.pose.x += 0.05 * state.velocity.linear * std::cos(state.pose.yaw);
    state.pose.y += 0.05 * state.velocity.linear * std::sin(state.pose.yaw);
    state.pose.yaw += 0.05 * state.velocity.angular;
  }
  REQUIRE(had_route && std::hypot(state.pose.x - 2.5, state.pose.y - 1) <= 0.15);
  const veer::Navigator::Statistics counts = navigator.statistics();
  REQUIRE(counts.plan_calls > 0 && counts.expansions >= 0 && counts.routes > 0);
  navigator.map().forget_obstacles();
  REQUIRE(std::as_const(navigator).map().grid().bounds() == navigator.costmap().bounds());
}

void use_drive_names() {
  using Status = veer::DriveStatus;
  using Reason = veer::DriveReason;
  std::string names;
  for (const auto status : {Status::kIdle, Status::kPlanning, Status::kDriving, Status::kRecovering,
                            Status::kArrived, Status::kNoRoute, Status::kStuck, Status::kStopped}) {
    names.append(veer::name_of(status)) += ' ';
  }
  REQUIRE(names == "idle planning driving recovering arrived no_route stuck stopped ");
  names.clear();
  for (const auto reason :
       {Reason::kStaleScan, Reason::kNonFiniteInput, Reason::kTimeWentBack, Reason::kPoseJumped,
        Reason::kObstacle, Reason::kNoProgress, Reason::kStartBlocked, Reason::kGoalBlocked,
        Reason::kOutsideMap, Reason::kWalledOff, Reason::kPlannerGaveUp}) {
    names.append(veer::name_of(reason)) += ' ';
  }
  REQUIRE(names ==
          "stale_scan non_finite_input time_went_back pose_jumped obstacle no_progress "
          "start_blocked goal_blocked outside_map walled_off planner_gave_up ");
  const veer::DriveCommand halt({}, Status::kStopped, Reason::kNone);
  REQUIRE(halt.velocity() == veer::Velocity{} && halt.reason() == Reason::kNone);
}

}  // namespace

void use_fields() {
  use_footprints();
  use_inflation();
  use_goal_field();
  use_occupancy();
  use_laser_map();
}

void use_navigator() {
  const veer::Grid floor(60, 40, {.resolution = 0.05});
  const veer::Registry::Factory factory = veer::Registry::built_in().find("dstar_lite").factory;
  drive_across(after_moves(veer::Navigator(floor, robot_without_lidar())));
  drive_across(veer::Navigator(floor, robot_without_lidar(), factory));
  use_drive_names();
}

}  // namespace client
