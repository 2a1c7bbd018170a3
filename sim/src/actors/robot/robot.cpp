#include "actors/robot/robot.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/plane.hpp"

namespace veer {
namespace {

// No point of a body moves further than this in a stride, nor does anyone at a walk.
constexpr double kStrideMetres = 0.005;
constexpr double kStrideSeconds = 0.005;

enum RobotStream : std::uint8_t { kPoseStream, kLatenessStream, kFirstSensorStream };

Random robot_random(std::uint64_t seed, std::size_t robot, std::size_t stream) {
  return Random(seed, (std::uint64_t{1} << 41) + (std::uint64_t{robot} << 16) + stream);
}

}  // namespace

SimulatedRobot::SimulatedRobot(const RobotSettings& settings, const TrueGeometry& geometry,
                               std::uint64_t seed, std::size_t index)
    : settings_(&settings),
      geometry_(&geometry),
      footprint_(settings.true_footprint()),
      drive_train_(settings),
      localiser_(settings, robot_random(seed, index, kPoseStream)),
      lateness_(robot_random(seed, index, kLatenessStream)) {
  const auto noise = [&] {
    return robot_random(seed, index, kFirstSensorStream + lidars_.size() + cameras_.size());
  };
  if (settings.sensors.empty()) lidars_.emplace_back(settings.lidar, geometry, footprint_, noise());
  for (const RobotSensorSettings& sensor : settings.sensors) {
    if (const auto* const lidar = std::get_if<LidarSettings>(&sensor)) {
      lidars_.emplace_back(*lidar, geometry, footprint_, noise());
    } else {
      cameras_.emplace_back(std::get<CameraSettings>(sensor), geometry, footprint_, noise());
    }
  }
  scans_.reserve(lidars_.size());
  clouds_.reserve(cameras_.size());
}

RobotState SimulatedRobot::sense() {
  scans_.clear();
  clouds_.clear();
  for (SimulatedLidar& lidar : lidars_) {
    if (const LaserScan* const scan = lidar.newest(time_, pose())) scans_.push_back(*scan);
  }
  for (SimulatedCamera& camera : cameras_) {
    if (const PointCloud* const cloud = camera.newest(time_, pose())) clouds_.push_back(*cloud);
  }
  RobotState state{.time = time_,
                   .pose = localiser_.pose_at(time_, pose()),
                   .velocity = drive_train_.state().wheels.velocity(),
                   .clouds = clouds_,
                   .lateral_velocity = drive_train_.state().wheels.lateral};
  if (lidars_.size() > 1) {
    state.scans = scans_;
  } else if (!scans_.empty()) {
    state.scan = scans_.data();
  }
  if (settings_->odometry.reported) state.odometry = localiser_.odometry();
  return state;
}

void SimulatedRobot::send(Twist command) {
  drive_train_.send(command, time_);
  const Lateness& late = settings_->late;
  if (late.most > 0 && lateness_.chance(late.chance)) {
    time_lost_ += lateness_.uniform(late.least, late.most);
  }
  // Dividing by the rate gives 7.35, where multiplying by the period gives 7.3500000000000005.
  next_step_ = ++steps_ / (1 / settings_->navigator.period) + time_lost_;
}

double SimulatedRobot::end_of_stride() const {
  constexpr double kShortest = 1e-5;
  const double change = drive_train_.next_change_after(time_);
  const double end = change < next_step_ - kShortest ? change : next_step_;
  const double longest =
      std::clamp(kStrideMetres / drive_train_.top_speed(), kShortest, kStrideSeconds);
  const double strides = std::ceil((end - time_) / longest - 1e-6);
  return strides > 1 ? time_ + (end - time_) / strides : end;
}

void SimulatedRobot::advance_to(double time) {
  const BodyState before = drive_train_.state();
  const double from = std::exchange(time_, time);
  drive_train_.advance(from, time - from);
  localiser_.roll(before.wheels, drive_train_.state().wheels, time - from);
  for (SimulatedLidar& lidar : lidars_) lidar.follow({from, time, before.pose, pose()});
}

std::optional<Touch> SimulatedRobot::check_for_touch() {
  constexpr std::array<std::pair<Hit, GapToKind>, 3> kKinds{
      {{Hit::kMover, &TrueGeometry::gap_to_walkers},
       {Hit::kRobot, &TrueGeometry::gap_to_robots},
       {Hit::kWall, &TrueGeometry::gap_to_walls}}};
  // Some gap must count as no touch, even after one.
  constexpr double kAnyGap = 1e-9;
  for (const auto& [hit, gap_to_kind] : kKinds) {
    const double gap = (geometry_->*gap_to_kind)(body(), std::max(clearance_, kAnyGap));
    clearance_ = std::clamp(gap, 0.0, clearance_);
    if (gap <= 0) return Touch{hit, closing_speed(gap_to_kind)};
  }
  return std::nullopt;
}

// How fast its own motion was shrinking the gap, just before the two met.
double SimulatedRobot::closing_speed(GapToKind gap_to_kind) const {
  const BodyState& now = drive_train_.state();
  const double moment = std::min(kStrideSeconds, kStrideMetres / drive_train_.top_speed());
  const auto gap_before = [&](double seconds) {
    const Pose back{-now.velocity.linear * seconds, -now.velocity.lateral * seconds,
                    -now.velocity.angular * seconds};
    return (geometry_->*gap_to_kind)({&footprint_, Axes(now.pose).to_world(back)}, 1);
  };
  return std::max(0.0, (gap_before(2 * moment) - gap_before(moment)) / moment);
}

bool SimulatedRobot::drive(Twist command) {
  send(command);
  while (time_ < next_step_) {
    advance_to(end_of_stride());
    if (check_for_touch()) return false;
  }
  return true;
}

}  // namespace veer
