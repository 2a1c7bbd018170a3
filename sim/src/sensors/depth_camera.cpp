#include "sensors/depth_camera.hpp"

#include <algorithm>

#include "sensors/readings.hpp"
#include "world/shapes.hpp"

namespace veer {

SimulatedCamera::SimulatedCamera(const CameraSettings& settings, const TrueGeometry& geometry,
                                 const Footprint& own, Random noise)
    : settings_(&settings),
      geometry_(&geometry),
      own_(&own),
      noise_(noise),
      to_walls_(static_cast<std::size_t>(settings.columns)),
      cloud_{.mount = settings.mount,
             .range_min = settings.min_range,
             .range_max = settings.range,
             .sensor = settings.name} {}

const PointCloud* SimulatedCamera::newest(double time, Pose pose) {
  constexpr double kRounding = 1e-9;
  const std::optional<SensorFault> fault = fault_at(settings_->failures, time);
  if (fault == SensorFault::kSilent) return nullptr;
  if (fault != SensorFault::kFrozen && time + kRounding >= due_) {
    const double rate = settings_->rate;
    if (rate > 0) due_ = (std::floor((time + kRounding) * rate) + 1) / rate;
    take_frame(pose);
    if (fault) std::ranges::fill(points_, std::numeric_limits<float>::quiet_NaN());
    cloud_.time = time;
    cloud_.points = points_;
  }
  return cloud_.points.empty() ? nullptr : &cloud_;
}

void SimulatedCamera::take_frame(Pose pose) {
  const CameraSettings& camera = *settings_;
  const Pose eye = Axes(pose).to_world(Pose{camera.mount.x, camera.mount.y, camera.mount.yaw});
  const double across = camera.field_of_view / (camera.columns - 1);
  const double up = camera.vertical_field_of_view / (camera.rows - 1);
  geometry_->cast({eye.x, eye.y, eye.yaw - camera.field_of_view / 2}, across, camera.range,
                  to_walls_, own_);
  const Point pitch = unit_at(camera.mount.pitch);
  points_.clear();
  for (int column = 0; column < camera.columns; ++column) {
    const double azimuth = column * across - camera.field_of_view / 2;
    const Point direction = unit_at(eye.yaw + azimuth);
    const Point level = unit_at(azimuth);
    for (int row = 0; row < camera.rows; ++row) {
      const double slope =
          std::tan(row * up - camera.vertical_field_of_view / 2 - camera.mount.pitch);
      const double range =
          reading_of(std::min(to_walls_[column], range_to_ground(eye.position(), direction, slope)),
                     camera, noise_);
      for (const double along_axis :
           {level.x * pitch.x - slope * pitch.y, level.y, level.x * pitch.y + slope * pitch.x}) {
        points_.push_back(std::isfinite(range) ? static_cast<float>(range * along_axis)
                                               : std::numeric_limits<float>::quiet_NaN());
      }
    }
  }
}

double SimulatedCamera::range_to_ground(Point from, Point direction, double slope) const {
  const double eye_height = settings_->mount.z;
  double range = slope < 0 ? -eye_height / slope : HUGE_VAL;
  for (const LowObstacle& low : geometry_->low_obstacles()) {
    const RayCrossing over = cross_box(from, direction, low.box);
    if (over.enters > over.leaves) continue;
    if (eye_height + slope * over.enters <= low.height) {
      range = std::min(range, over.enters);
    } else if (eye_height + slope * over.leaves <= low.height) {
      range = std::min(range, (low.height - eye_height) / slope);
    }
  }
  return range;
}

}  // namespace veer
