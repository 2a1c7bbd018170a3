// A cloud becomes a fan of beams along the floor. Each has the range of the nearest point within
// the height band in its direction.

#include <algorithm>
#include <limits>

#include <Eigen/Geometry>

#include "fields/sensing/reader.hpp"

namespace veer::sensing {
namespace {

constexpr int kColumns = kCloudBeams;
constexpr double kColumnWidth = 2 * std::numbers::pi / kColumns;

bool is_same_tilt(const Mount& a, const Mount& b) {
  constexpr double kTolerance = 0.03;
  return std::max({std::abs(a.z - b.z), std::abs(a.roll - b.roll), std::abs(a.pitch - b.pitch)}) <
         kTolerance;
}

}  // namespace

bool has_usable_geometry(const PointCloud& cloud) {
  const Mount& at = cloud.mount;
  return std::isfinite(cloud.time + at.x + at.y + at.z + at.roll + at.pitch + at.yaw) &&
         cloud.stride >= 3 && std::isfinite(cloud.range_min) &&
         cloud.range_min <= cloud.range_max && cloud.field_of_view >= 0;
}

bool Reader::read(const PointCloud& cloud, const Footprint& body, View& view) {
  if (columns_.empty() || !is_same_tilt(cloud.mount, cloud_mount_)) {
    columns_.assign(kColumns, {});
    cloud_mount_ = cloud.mount;
  }
  Fan& fan = view.fan;
  fan.time = cloud.time;
  fan.first_angle = -std::numbers::pi;
  fan.step = kColumnWidth;
  fan.blind_range = std::max(cloud.range_min, options_.blind_range);
  fan.longest = cloud.range_max;
  fan.noise = 0;
  view.duration = 0;
  view.mount = {cloud.mount.x, cloud.mount.y, cloud.mount.yaw};
  view.height = cloud.mount.z;
  bin_points(cloud, body, view);
  finish_columns(cloud, view);
  mask(fan);
  habits_.resize(kColumns);
  classify(body, view);
  // A camera that faces open space may have nothing to report, and be working all the same.
  return cloud.points.empty() || cloud.field_of_view > 0 ||
         std::ranges::any_of(fan.ranges, [](float range) { return !std::isnan(range); });
}

void Reader::bin_points(const PointCloud& cloud, const Footprint& body, View& view) {
  constexpr float kSameSurface = 0.05F;
  Fan& fan = view.fan;
  fan.ranges.assign(kColumns, HUGE_VALF);
  counts_.assign(kColumns, 0);
  for (Column& column : columns_) {
    column = {0, HUGE_VALF, 0, column.lowest_slope, column.highest_slope};
  }
  const Eigen::Matrix3d tilt = (Eigen::AngleAxisd(cloud.mount.pitch, Eigen::Vector3d::UnitY()) *
                                Eigen::AngleAxisd(cloud.mount.roll, Eigen::Vector3d::UnitX()))
                                   .toRotationMatrix();
  const Axes robot(view.mount);
  const double near = body.circumscribed_radius() + norm(view.mount.position());
  const std::size_t stride = std::min(cloud.stride, cloud.points.size());
  for (std::size_t at = 0; at + 3 <= cloud.points.size(); at += stride) {
    const Eigen::Vector3d point = tilt * Eigen::Vector3f::Map(&cloud.points[at]).cast<double>();
    const Point flat{point.x(), point.y()};
    const double distance = norm(flat);
    if (!(distance > 1e-3 && distance >= fan.blind_range && distance < fan.longest) ||
        !(distance + std::abs(point.z()) < 1e6) ||
        (distance < near && body.distance_to(robot.to_world(flat)) < 0)) {
      continue;
    }
    const int index =
        static_cast<int>(rough_angle_of(flat) / kColumnWidth + (kColumns + 1) / 2.0) % kColumns;
    Column& column = columns_[index];
    const auto range = static_cast<float>(distance);
    const auto slope = static_cast<float>(point.z() / distance);
    column.lowest_slope = std::min(column.lowest_slope, slope);
    column.highest_slope = std::max(column.highest_slope, slope);
    const double height = view.height + point.z();
    if (height > options_.max_height) continue;
    column.clear_to = std::max(column.clear_to, range);
    if (height < options_.min_height) {
      column.clear_from = std::min(column.clear_from, range);
      continue;
    }
    float& nearest = fan.ranges[index];
    if (range > nearest + kSameSurface) continue;
    if (range < nearest - kSameSurface) counts_[index] = 0;
    nearest = std::min(nearest, range);
    column.height += (static_cast<float>(height) - column.height) / ++counts_[index];
  }
}

void Reader::finish_columns(const PointCloud& cloud, View& view) {
  Fan& fan = view.fan;
  for (int index = 0; index < kColumns; ++index) {
    Column& column = columns_[index];
    if (std::isinf(column.clear_from)) column.clear_from = 0;
    if (std::isfinite(fan.ranges[index])) continue;
    if (std::abs(fan.first_angle + index * fan.step) < cloud.field_of_view / 2) {
      column.clear_to = HUGE_VALF;
    } else if (column.clear_to == 0) {
      fan.ranges[index] = std::numeric_limits<float>::quiet_NaN();
    }
  }
  view.columns = columns_;
}

}  // namespace veer::sensing
