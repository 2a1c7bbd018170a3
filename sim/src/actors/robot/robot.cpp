#include "actors/robot/robot.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

#include "core/plane.hpp"

namespace veer {
namespace {

constexpr std::uint64_t kLidarStream = std::uint64_t{1} << 41;
constexpr std::uint64_t kPoseStream = kLidarStream + 1;

// The beams lie evenly about straight ahead. A full circle does not repeat its first one.
LaserScan scan_layout(const LidarSettings& lidar) {
  const bool is_circle = lidar.field_of_view > 2 * std::numbers::pi - 1e-9;
  return {.angle_min = -lidar.field_of_view / 2,
          .angle_increment = lidar.field_of_view / (lidar.beams - (is_circle ? 0 : 1)),
          .range_min = lidar.min_range,
          .range_max = lidar.range,
          .mount = lidar.mount};
}

}  // namespace

SimulatedRobot::SimulatedRobot(const RobotSettings& settings, const TrueGeometry& geometry,
                               std::uint64_t seed)
    : settings_(&settings),
      geometry_(&geometry),
      lidar_noise_(seed, kLidarStream),
      pose_noise_(seed, kPoseStream),
      pose_(settings.start),
      in_transit_(static_cast<std::size_t>(settings.command_delay)),
      true_ranges_(static_cast<std::size_t>(settings.lidar.beams)),
      ranges_(true_ranges_.size()),
      scan_(scan_layout(settings.lidar)) {}

RobotState SimulatedRobot::sense() {
  Pose first_beam = Axes(pose_).to_world(scan_.mount);
  first_beam.yaw += scan_.angle_min;
  geometry_->cast(first_beam, scan_.angle_increment, scan_.range_max, true_ranges_);
  for (std::size_t beam = 0; beam < ranges_.size(); ++beam) {
    ranges_[beam] = measured(true_ranges_[beam]);
  }
  scan_.time = time();
  scan_.ranges = ranges_;
  const Pose believed{pose_.x + settings_->position_noise * pose_noise_.normal(),
                      pose_.y + settings_->position_noise * pose_noise_.normal(),
                      wrapped(pose_.yaw + settings_->yaw_noise * pose_noise_.normal())};
  return {.time = time(), .pose = believed, .velocity = velocity_, .scan = &scan_};
}

float SimulatedRobot::measured(double range) {
  using Limits = std::numeric_limits<float>;
  const LidarSettings& lidar = settings_->lidar;
  if (lidar_noise_.chance(lidar.dropout)) return Limits::quiet_NaN();
  if (lidar.noise > 0) range += lidar.noise * lidar_noise_.normal();
  if (range < lidar.min_range) return -Limits::infinity();
  return range > lidar.range ? Limits::infinity() : static_cast<float>(range);
}

bool SimulatedRobot::drive(Velocity command) {
  // No point of the body moves further than this between two checks for a collision.
  constexpr double kStride = 0.005;
  const NavigatorOptions& robot = settings_->navigator;
  const DriveLimits& limits = robot.limits;
  in_transit_.push_back({std::clamp(command.linear, -limits.reverse_speed, limits.speed),
                         std::clamp(command.angular, -limits.turn_rate, limits.turn_rate)});
  const Velocity target = in_transit_.front();
  in_transit_.pop_front();

  const double fastest = std::max(std::abs(velocity_.linear), std::abs(target.linear)) +
                         std::max(std::abs(velocity_.angular), std::abs(target.angular)) *
                             robot.footprint.circumscribed_radius();
  const auto parts = static_cast<int>(std::clamp(fastest * robot.period / kStride + 1, 4.0, 1e4));
  const double seconds = robot.period / parts;
  const auto ramp = [seconds](double& rate, double goal, double slope) {
    const double change = std::clamp(goal - rate, -slope * seconds, slope * seconds);
    rate = std::abs(change) < slope * seconds ? goal : rate + change;
    return (rate - change / 2) * seconds;
  };
  for (int part = 1; part <= parts; ++part) {
    const double distance = ramp(velocity_.linear, target.linear, limits.acceleration);
    const double turn = ramp(velocity_.angular, target.angular, limits.angular_acceleration);
    pose_ = after_arc(pose_, distance, turn);
    if (geometry_->touches(robot.footprint, pose_)) {
      ticks_ += static_cast<double>(part) / parts;
      return false;
    }
  }
  pose_.yaw = wrapped(pose_.yaw);
  ++ticks_;
  return true;
}

}  // namespace veer
