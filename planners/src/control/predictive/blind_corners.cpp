#include "control/predictive/blind_corners.hpp"

#include <algorithm>
#include <array>

namespace veer::navigation {
namespace {

constexpr double kHiderRadius = 0.3;
constexpr double kHiderSpeed = 1.2;
constexpr double kSecondsToNotice = 0.15;
constexpr int kSectors = 24;  // To one side, from straight ahead to abeam.

// The nearest obstacle in each sector, mirrored to the left of the robot.
using Skyline = std::array<Point, kSectors>;

// Sectors are even in y / (x + y), which is quicker than the angle and within a factor of two of
// it.
void add_to_skyline(Skyline& skyline, Point point, double radius) {
  constexpr double kLeastRadius = 0.05;  // So that a wall of points has no holes.
  const double sum = point.x + point.y;
  const double middle = kSectors * point.y / sum;
  const double half = kSectors * (radius + kLeastRadius) / sum;
  const int last = static_cast<int>(std::min(middle + half, kSectors - 1.0));
  for (auto i = static_cast<int>(std::max(middle - half, 0.0)); i <= last; ++i) {
    if (dot(point, point) < dot(skyline[i], skyline[i])) skyline[i] = point;
  }
}

// Whether the obstacle in `sector` ends towards the robot's lane, and is large enough to hide
// behind.
bool is_blind_corner(const Skyline& skyline, int sector) {
  const auto gives_way = [&](int near, int far) {
    return norm(skyline[far]) > 1.4 * norm(skyline[near]) + 2 * kHiderRadius;
  };
  if (!gives_way(sector, sector - 1)) return false;
  for (int i = sector + 1; i < kSectors && !gives_way(i - 1, i); ++i) {
    if (norm(skyline[i] - skyline[sector]) > 1.5 * kHiderRadius) return true;
  }
  return false;
}

double speed_past(const Vehicle& vehicle, Point corner, double top_speed) {
  const Body& body = vehicle.body();
  const double x = corner.x + kHiderRadius;
  const double y = (corner.y * x + kHiderRadius * norm(corner)) / corner.x;
  const double seconds = std::max(0.0, y - kHiderRadius - body.half_width()) / kHiderSpeed;
  const double ahead = x - body.centre().x - body.half_size().x;
  const double present = vehicle.next().velocity.linear;
  if (std::min(present, top_speed) * seconds > ahead) return top_speed;
  const double late = kSecondsToNotice + vehicle.response().delay + vehicle.response().lag;
  const double braking = vehicle.limits().acceleration;
  const double lost = braking * late;
  const double to_stop_short =
      std::sqrt(2 * braking * std::max(0.0, ahead - kHiderRadius) + lost * lost) - lost;
  return std::max(to_stop_short, braking * (seconds - late));
}

}  // namespace

double speed_past_blind_corners(const Vehicle& vehicle, std::span<const Obstacle> obstacles,
                                double top_speed) {
  constexpr double kLeastShare = 0.5;  // Of the robot's own top speed.
  constexpr Point kNothing{1e3, 1e3};
  const double reach = top_speed * (1 + top_speed / vehicle.limits().acceleration) + 1;
  const Axes robot(vehicle.next().pose);
  std::array<Skyline, 2> sides;
  for (Skyline& skyline : sides) skyline.fill(kNothing);
  for (const Obstacle& obstacle : obstacles) {
    const Point local = robot.to_local(obstacle.position);
    if (local.x < 0.01 || local.x > reach) continue;
    add_to_skyline(sides[local.y < 0 ? 1 : 0], {local.x, std::abs(local.y)}, obstacle.radius);
  }
  double speed = top_speed;
  for (const Skyline& skyline : sides) {
    for (int sector = 1; sector < kSectors; ++sector) {
      if (skyline[sector].x > reach / 2 + 0.5 || !is_blind_corner(skyline, sector)) continue;
      speed = std::min(speed, speed_past(vehicle, skyline[sector], top_speed));
    }
  }
  return std::min(top_speed, std::max(speed, kLeastShare * vehicle.limits().speed));
}

}  // namespace veer::navigation
