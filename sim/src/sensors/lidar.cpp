#include "sensors/lidar.hpp"

#include <algorithm>
#include <numbers>

#include "core/plane.hpp"
#include "sensors/readings.hpp"

namespace veer {
namespace {

// The beams lie evenly about straight ahead. A full circle does not repeat its first one.
LaserScan scan_layout(const LidarSettings& lidar) {
  const bool is_circle = lidar.field_of_view > 2 * std::numbers::pi - 1e-9;
  return {.angle_min = -lidar.field_of_view / 2,
          .angle_increment = lidar.field_of_view / (lidar.beams - (is_circle ? 0 : 1)),
          .range_min = lidar.min_range,
          .range_max = lidar.range,
          .mount = lidar.mount,
          .time_increment = lidar.beam_times ? lidar.sweep / lidar.beams : 0,
          .sensor = lidar.name};
}

}  // namespace

Pose Stride::pose_at(double time) const {
  if (to_time <= from_time) return to;
  const double share = (time - from_time) / (to_time - from_time);
  const Point position = from.position() + (to.position() - from.position()) * share;
  return {position.x, position.y, from.yaw + wrapped(to.yaw - from.yaw) * share};
}

SimulatedLidar::SimulatedLidar(const LidarSettings& settings, const TrueGeometry& geometry,
                               const Footprint& own, Random noise)
    : settings_(&settings),
      geometry_(&geometry),
      own_(&own),
      noise_(noise),
      true_ranges_(static_cast<std::size_t>(settings.beams)),
      ranges_(true_ranges_.size()),
      scan_(scan_layout(settings)) {}

void SimulatedLidar::follow(const Stride& stride) {
  constexpr double kRounding = 1e-9;
  const LidarSettings& lidar = *settings_;
  while (lidar.rate > 0) {
    const double began = static_cast<double>(scans_) / lidar.rate;
    const double elapsed = stride.to_time + kRounding - began;
    if (elapsed < 0) return;
    const double due =
        lidar.sweep > 0 ? std::floor(elapsed / lidar.sweep * lidar.beams) + 1 : HUGE_VAL;
    take_beams(static_cast<int>(std::min<double>(due, lidar.beams)), began, stride);
    if (taken_ < lidar.beams) return;
    publish(began);
    ++scans_;
  }
}

const LaserScan* SimulatedLidar::newest(double time, Pose pose) {
  const Stride here{time, time, pose, pose};
  if (settings_->rate > 0) {
    follow(here);
  } else {
    take_beams(settings_->beams, time, here);
    publish(time);
  }
  const bool is_silent = fault_at(settings_->failures, time) == SensorFault::kSilent;
  return is_silent || scan_.ranges.empty() ? nullptr : &scan_;
}

void SimulatedLidar::take_beams(int end, double began, const Stride& stride) {
  const double beam_time = settings_->sweep / settings_->beams;
  const auto sensor_at = [&](double beam) {
    Pose sensor = Axes(stride.pose_at(began + beam * beam_time)).to_world(scan_.mount);
    sensor.yaw += scan_.angle_min + beam * scan_.angle_increment;
    return sensor;
  };
  while (taken_ < end) {
    // The robot's own turning spreads the beams, unless it undoes the lidar's.
    const Pose first = sensor_at(taken_);
    const double spread = sensor_at(taken_ + 1).yaw - first.yaw;
    const int count = spread > 0 ? end - taken_ : 1;
    const Pose middle = sensor_at(taken_ + (count - 1) / 2.0);
    geometry_->cast({middle.x, middle.y, first.yaw}, spread > 0 ? spread : scan_.angle_increment,
                    scan_.range_max, std::span(true_ranges_).subspan(taken_, count), own_);
    taken_ += count;
  }
}

void SimulatedLidar::publish(double began) {
  taken_ = 0;
  const std::optional<SensorFault> fault = fault_at(settings_->failures, began + settings_->sweep);
  if (fault && fault != SensorFault::kInvalid) return;
  for (std::size_t beam = 0; beam < ranges_.size(); ++beam) {
    ranges_[beam] = static_cast<float>(reading_of(true_ranges_[beam], *settings_, noise_));
  }
  if (fault) std::ranges::fill(ranges_, std::numeric_limits<float>::quiet_NaN());
  scan_.time = settings_->beam_times ? began : began + settings_->sweep / 2;
  scan_.ranges = ranges_;
}

}  // namespace veer
