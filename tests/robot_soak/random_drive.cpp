#include "tests/robot_soak/random_drive.hpp"

#include <numbers>
#include <vector>

#include <fmt/format.h>

#include <veer/fields/inflation.hpp>

#include "core/random.hpp"

namespace veer::testing {
namespace {

constexpr Point kRoomSize{5, 4};
constexpr double kSpareRoom = 0.15;

Point any_point(Random& random) {
  const double x = random.uniform(0, kRoomSize.x);
  return {x, random.uniform(0, kRoomSize.y)};
}

// Boxes, thin walls and posts.
Grid random_room(Random& random) {
  Grid room(100, 80, {.resolution = 0.05, .fill = kLethal});
  room.fill(room.bounds().padded(-1), kFree);
  for (int left = random.between(2, 6); left > 0; --left) {
    const Point corner = any_point(random);
    const double kind = random.uniform();
    Point size{0.05, 0.05};
    if (kind < 0.8) size.x = random.uniform(0.2, kind < 0.4 ? 1 : 2.2);
    if (kind < 0.4) size.y = random.uniform(0.2, 1);
    if (random.chance(0.5)) size = {size.y, size.x};
    fill_between(room, corner, corner + size);
  }
  return room;
}

// Polygons are star-shaped about the point that the robot turns about, and reach further one way.
Footprint random_footprint(Random& random) {
  const int kind = random.below(3);
  if (kind == 0) return Footprint::disc(random.uniform(0.1, 0.3));
  if (kind == 1) {
    const double length = random.uniform(0.3, 0.75);
    return Footprint::rectangle(length, random.uniform(0.2, 0.5));
  }
  const int count = random.between(4, 8);
  const double stretch = random.uniform(-0.3, 0.6);
  std::vector<Point> corners;
  for (int i = 0; i < count; ++i) {
    const Point way = unit_at(2 * std::numbers::pi * (i + random.uniform(0.2, 0.8)) / count);
    corners.push_back(way * (random.uniform(0.15, 0.28) * (1 + stretch * way.x)));
  }
  return Footprint::polygon(corners);
}

// Half are pushed towards a wall, until from 1.5 to 10 cm are left.
Pose random_free_pose(Random& random, const TrueGeometry& geometry, const Footprint& body) {
  const double least = random.chance(0.5) ? random.uniform(0.015, 0.1) : 0;
  const auto gap_at = [&](Pose pose) { return geometry.gap_to_walls({&body, pose}, 0.2); };
  for (;;) {
    const Point place = any_point(random);
    Pose pose{place.x, place.y, random.uniform(-std::numbers::pi, std::numbers::pi)};
    if (random.chance(0.3)) pose.yaw = random.below(4) * std::numbers::pi / 2;
    if (gap_at(pose) < std::max(least, 0.015)) continue;
    const Point push = unit_at(random.uniform(0, 2 * std::numbers::pi)) * 0.005;
    while (least > 0 && gap_at({pose.x + push.x, pose.y + push.y, pose.yaw}) >= least) {
      pose = {pose.x + push.x, pose.y + push.y, pose.yaw};
    }
    return pose;
  }
}

// A robot that starts by a wall has no room to spare there, so its route is taken from the first
// roomy place that lies a short, straight way off.
bool has_roomy_route(const Grid& world, const Grid& roomy, const RobotSettings& robot) {
  const Frame& frame = world.frame();
  const double reach = robot.navigator.footprint.circumscribed_radius() + kSpareRoom;
  const auto planner = make_planner("astar", roomy);
  Plan plan;
  for (int way = 0; way < 8; ++way) {
    for (int step = 0; step * frame.resolution() / 2 <= reach; ++step) {
      const Cell cell = frame.cell_at(robot.start.position() + unit_at(way * std::numbers::pi / 4) *
                                                                   (step * frame.resolution() / 2));
      if (world.at(cell) == kLethal) break;
      if (roomy.at(cell) >= kInscribed) continue;
      if (planner->plan({cell, frame.cell_at(robot.goal)}, plan) == Status::kFound) return true;
      break;
    }
  }
  return false;
}

void draw_drive_settings(Random& random, RobotSettings& robot) {
  NavigatorOptions& options = robot.navigator;
  options.limits = {random.uniform(0.5, 1.5), random.uniform(0.8, 3), random.uniform(1, 3),
                    random.uniform(2, 6), random.uniform(0.15, 0.4)};
  if (random.chance(0.2)) options.limits.jerk = random.uniform(4, 20);
  options.goal_tolerance = random.uniform(0.05, 0.25);
  options.heading_tolerance = random.uniform(0.05, 0.2);
  options.controller = random.chance(0.7) ? "predictive" : "pursuit";
  options.planning.capacity = 1 << 14;
  options.mapping.max_beams = 512;
  robot.command_delay = random.below(3);
  options.command_delay = robot.command_delay * options.period;
  if (random.chance(0.4)) robot.late = {0.02, random.uniform(0.05, 0.2), random.uniform(0.05, 1)};
}

void draw_sensor(Random& random, const Grid& world, RobotSettings& robot) {
  LidarSettings& lidar = robot.lidar;
  lidar.beams = random.between(240, 400);
  if (random.chance(0.6)) lidar.noise = random.uniform(0, 0.012);
  if (random.chance(0.4)) lidar.dropout = random.uniform(0, 0.15);
  if (random.chance(0.4)) lidar.rate = 10;
  if (random.chance(0.4)) robot.prior = world;
  // What a blind sector hides must be on the map, or nothing could keep the robot's back off it.
  if (robot.prior && random.chance(0.5)) lidar.field_of_view = 1.5 * std::numbers::pi;
  for (int left = random.chance(0.25) ? random.between(1, 3) : 0; left > 0; --left) {
    const double from = random.uniform(0, 6);
    const double lasts = random.uniform(0.1, 2);
    lidar.failures.push_back({from, from + lasts, static_cast<SensorFault>(random.below(3))});
  }
}

bool is_truly_there(const RobotRig& rig) {
  const RobotSettings& robot = rig.settings;
  const Twist velocity = rig.robot.velocity();
  const double yaw = rig.robot.pose().yaw;
  return velocity.speed() < 0.01 && std::abs(velocity.angular) < 0.02 &&
         rig.distance_to(robot.goal) <= robot.navigator.goal_tolerance &&
         std::abs(wrapped(robot.goal_heading.value_or(yaw) - yaw)) <=
             robot.navigator.heading_tolerance;
}

}  // namespace

RandomDrive random_drive(std::uint64_t seed, Base base) {
  Random random(seed);
  RandomDrive drive{random_room(random), {}};
  RobotSettings& robot = drive.robot;
  const Footprint body = robot.navigator.footprint = random_footprint(random);
  const Discs no_discs;
  const TrueGeometry geometry(drive.world, no_discs);
  robot.start = random_free_pose(random, geometry, body);
  const double spare = body.circumscribed_radius() + kSpareRoom + 0.025;
  const Inflation roomy(drive.world, {.robot_radius = spare, .radius = spare});
  // Most goals have room round them, and the rest may be anywhere.
  const int draws = random.chance(0.9) ? 50 : 1;
  for (int draw = 0; draw < draws; ++draw) {
    robot.goal = any_point(random);
    if (roomy.grid().at(roomy.grid().frame().cell_at(robot.goal)) < kInscribed) break;
  }
  if (random.chance(0.4)) robot.goal_heading = random.uniform(-std::numbers::pi, std::numbers::pi);
  draw_drive_settings(random, robot);
  draw_sensor(random, drive.world, robot);
  robot.navigator.limits.base = base;
  robot.navigator.limits.turning_radius = random.uniform(0.25, 0.8);
  if (base == Base::kCar) robot.navigator.planning.capacity = 1 << 16;
  const Footprint turning_circle = Footprint::disc(body.circumscribed_radius());
  const bool can_see_behind = robot.lidar.field_of_view > 6 ||
                              geometry.gap_to_walls({&turning_circle, robot.start}, 0.1) > 0.05;
  drive.should_arrive = base != Base::kCar && robot.lidar.failures.empty() && can_see_behind &&
                        has_roomy_route(drive.world, roomy.grid(), robot);
  return drive;
}

DriveVerdict judge(const RandomDrive& drive, std::string* log) {
  const double longest =
      drive.should_arrive || drive.robot.navigator.limits.base == Base::kCar ? 120 : 25;
  constexpr double kLongestWithNoRoute = 4;
  RobotRig rig(drive.world, drive.robot);
  if (drive.robot.goal_heading) rig.navigator.set_goal(drive.robot.goal, *drive.robot.goal_heading);
  DriveVerdict verdict;
  double had_route_at = 0;
  for (bool ended = false; !ended && !rig.collided;) {
    const DriveCommand command = rig.navigator.step(rig.robot.sense());
    verdict.status = command.status();
    verdict.seconds = rig.robot.time();
    if (verdict.status == DriveStatus::kArrived) verdict.arrived_falsely = !is_truly_there(rig);
    if (verdict.status != DriveStatus::kNoRoute) had_route_at = verdict.seconds;
    if (log != nullptr) {
      const Pose pose = rig.robot.pose();
      *log +=
          fmt::format("{:.2f} at {:.3f} {:.3f} {:.3f} sent {:.3f} {:.3f} gap {:.3f} {} {}\n",
                      verdict.seconds, pose.x, pose.y, pose.yaw, command.velocity().linear,
                      command.velocity().angular, rig.geometry.gap_to_walls(rig.robot.body(), 1),
                      name_of(command.status()), name_of(command.reason()));
    }
    rig.obey(command);
    const bool is_over = verdict.status == DriveStatus::kArrived ||
                         verdict.status == DriveStatus::kStuck ||
                         verdict.seconds - had_route_at > kLongestWithNoRoute;
    ended =
        (is_over && rig.robot.is_at_rest()) || verdict.arrived_falsely || verdict.seconds > longest;
  }
  verdict.touched = rig.collided;
  return verdict;
}

}  // namespace veer::testing
