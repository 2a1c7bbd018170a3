#include "replay/robot_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/plane.hpp"

namespace veer {
namespace {

constexpr int kCornersOfDisc = 24;
// Returns nearer together than this, in metres, look like one.
constexpr double kSpacingOfReturns = 0.04;

void add_return(Point point, std::vector<Point>& returns) {
  if (is_finite(point) && (returns.empty() || norm(point - returns.back()) >= kSpacingOfReturns))
    returns.push_back(point);
}

void add_returns(const LaserScan& scan, const RobotState& state, std::vector<Point>& returns) {
  for (std::size_t i = 0; i < scan.ranges.size(); ++i) {
    const double range = scan.ranges[i];
    if (!(range > 0 && range >= scan.range_min && range < scan.range_max)) continue;
    const auto beam = static_cast<double>(i);
    const double ahead = std::clamp(scan.time + beam * scan.time_increment - state.time, -0.5, 0.5);
    const Pose robot =
        after_arc(state.pose, state.velocity.linear * ahead, state.velocity.angular * ahead);
    const Pose lidar = Axes(robot).to_world(scan.mount);
    add_return(lidar.position() +
                   unit_at(lidar.yaw + scan.angle_min + beam * scan.angle_increment) * range,
               returns);
  }
}

// The points within the usual height band.
void add_returns(const PointCloud& cloud, const RobotState& state, std::vector<Point>& returns) {
  constexpr std::size_t kMostPointsLookedAt = 20'000;
  if (cloud.stride < 3) return;
  const SensorOptions band;
  const Mount& mount = cloud.mount;
  const Axes rolled({0, 0, mount.roll});
  const Axes pitched({0, 0, -mount.pitch});
  const Axes placed(Axes(state.pose).to_world(Pose{mount.x, mount.y, mount.yaw}));
  const std::size_t count = (cloud.points.size() + cloud.stride - 3) / cloud.stride;
  for (std::size_t i = 0; i < count; i += 1 + count / kMostPointsLookedAt) {
    const std::span<const float> point = cloud.points.subspan(i * cloud.stride, 3);
    const Point left_and_up = rolled.to_world(Point{point[1], point[2]});
    const Point ahead_and_up = pitched.to_world(Point{point[0], left_and_up.y});
    const double height = mount.z + ahead_and_up.y;
    if (height >= band.min_height && height <= band.max_height)
      add_return(placed.to_world(Point{ahead_and_up.x, left_and_up.x}), returns);
  }
}

std::vector<Point> thinned_returns(const RobotState& state, std::size_t most) {
  if (most == 0) return {};
  std::vector<Point> all;
  if (state.scan != nullptr) add_returns(*state.scan, state, all);
  for (const LaserScan& scan : state.scans) add_returns(scan, state, all);
  for (const PointCloud& cloud : state.clouds) add_returns(cloud, state, all);
  std::vector<Point> kept(std::min(most, all.size()));
  for (std::size_t i = 0; i < kept.size(); ++i) kept[i] = all[i * all.size() / kept.size()];
  return kept;
}

double gap_to_outline(Point point, std::span<const Point> corners) {
  double gap = HUGE_VAL;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    gap = std::min(gap, norm(point - nearest_on_segment(point, corners[i],
                                                        corners[(i + 1) % corners.size()])));
  }
  return gap;
}

double gap_to_kind(Point point, const RobotView& own, std::span<const RobotView> robots,
                   const Tick& last, Hit hit) {
  double gap = HUGE_VAL;
  if (hit == Hit::kMover) {
    for (const Walker& mover : last.robot->movers)
      gap = std::min(gap, norm(point - mover.position) - mover.radius);
  } else if (hit == Hit::kRobot) {
    for (const RobotView& other : robots) {
      if (&other != &own) gap = std::min(gap, gap_to_outline(point, other.outline));
    }
  } else {
    const Frame& frame = last.world->frame();
    for_each_cell(Box::around(frame.cell_at(point), 3), [&](Cell cell) {
      if (last.world->at(cell) == kLethal)
        gap = std::min(gap, norm(point - frame.centre_of(cell)) - frame.resolution() / 2);
    });
    for (const auto& box : outlines_of(last.robot->low_obstacles))
      gap = std::min(gap, gap_to_outline(point, box));
  }
  return gap;
}

}  // namespace

std::vector<Point> outline_at(const Footprint& footprint, Pose pose) {
  std::vector<Point> outline(footprint.corners().begin(), footprint.corners().end());
  for (int i = 0; i < kCornersOfDisc && footprint.corners().empty(); ++i) {
    outline.push_back(unit_at(2 * std::numbers::pi * i / kCornersOfDisc) *
                      footprint.circumscribed_radius());
  }
  for (Point& corner : outline) corner = Axes(pose).to_world(corner);
  return outline;
}

RobotView view_of_robot(const Tick& tick, std::size_t most_returns) {
  const RobotTick& robot = *tick.robot;
  const Navigator& navigator = *robot.navigator;
  const Pose pose{tick.position.x, tick.position.y, tick.yaw.value_or(0)};
  RobotView view{.pose = pose,
                 .outline = outline_at(*robot.footprint, pose),
                 .returns = thinned_returns(*robot.sensed, most_returns),
                 .route = {navigator.route().begin(), navigator.route().end()},
                 .tracks = {navigator.tracks().begin(), navigator.tracks().end()}};
  for (const Pose ahead : navigator.trajectory()) view.trajectory.push_back(ahead.position());
  return view;
}

std::vector<std::vector<Point>> outlines_of(std::span<const LowObstacle> obstacles) {
  std::vector<std::vector<Point>> outlines;
  for (const LowObstacle& obstacle : obstacles) {
    const auto [min, max] = obstacle.box;
    outlines.push_back({min, {max.x, min.y}, max, {min.x, max.y}});
  }
  return outlines;
}

Point place_of_touch(std::span<const RobotView> robots, const Tick& last, Hit hit) {
  constexpr int kPlacesOnSide = 20;
  Point place = last.position;
  double least = HUGE_VAL;
  for (const RobotView& robot : robots) {
    for (std::size_t i = 0; i < robot.outline.size(); ++i) {
      const Point side = robot.outline[(i + 1) % robot.outline.size()] - robot.outline[i];
      for (int k = 0; k < kPlacesOnSide; ++k) {
        const Point point = robot.outline[i] + side * (static_cast<double>(k) / kPlacesOnSide);
        const double gap = gap_to_kind(point, robot, robots, last, hit);
        if (gap < least) place = point;
        least = std::min(least, gap);
      }
    }
  }
  return place;
}

}  // namespace veer
