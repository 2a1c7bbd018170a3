#include "node/inputs.hpp"

#include <algorithm>
#include <cstring>

#include <tf2/LinearMath/Matrix3x3.h>

#include "planners/vehicle/twist.hpp"

namespace veer_ros {
namespace {

using sensor_msgs::msg::PointCloud2;

double seconds_of(const std_msgs::msg::Header& header) {
  return header.stamp.sec + header.stamp.nanosec * 1e-9;
}

veer::Mount mount_of(const geometry_msgs::msg::Transform& transform) {
  const auto& turn = transform.rotation;
  veer::Mount mount{transform.translation.x, transform.translation.y, transform.translation.z};
  tf2::Matrix3x3(tf2::Quaternion(turn.x, turn.y, turn.z, turn.w))
      .getRPY(mount.roll, mount.pitch, mount.yaw);
  return mount;
}

std::size_t offset_of(const PointCloud2& cloud, const std::string& axis) {
  const auto field = std::ranges::find(cloud.fields, axis, &sensor_msgs::msg::PointField::name);
  if (field == cloud.fields.end() || field->datatype != sensor_msgs::msg::PointField::FLOAT32 ||
      field->offset + sizeof(float) > cloud.point_step || cloud.is_bigendian) {
    throw veer::Error("it has no little-endian FLOAT32 field '" + axis + "'");
  }
  return field->offset;
}

void copy_points(const PointCloud2& cloud, std::vector<float>& points) {
  if (std::size_t{cloud.width} * cloud.point_step > cloud.row_step ||
      std::size_t{cloud.height} * cloud.row_step > cloud.data.size()) {
    throw veer::Error("its data is shorter than its size says");
  }
  const std::array offsets{offset_of(cloud, "x"), offset_of(cloud, "y"), offset_of(cloud, "z")};
  points.clear();
  for (std::size_t point = 0; point < std::size_t{cloud.height} * cloud.width; ++point) {
    const std::size_t at =
        point / cloud.width * cloud.row_step + point % cloud.width * cloud.point_step;
    for (const std::size_t offset : offsets) {
      std::memcpy(&points.emplace_back(), &cloud.data[at + offset], sizeof(float));
    }
  }
}

}  // namespace

// A message that cannot be used is dropped, so that its sensor goes stale and the robot stops.
template <class Message, class Take>
void Inputs::subscribe(const std::string& topic, Take take) {
  const auto heed = [this, topic, take](const Message& message) {
    try {
      take(message);
    } catch (const veer::Error& error) {
      RCLCPP_WARN_THROTTLE(node_->get_logger(), *node_->get_clock(), 2000,
                           "Dropped a message on %s: %s", topic.c_str(), error.what());
    }
  };
  subscriptions_.push_back(
      node_->create_subscription<Message>(topic, rclcpp::SensorDataQoS().keep_last(1), heed));
}

Inputs::Inputs(Node& node, const Parameters& parameters, const Transforms& transforms)
    : node_(&node),
      parameters_(&parameters),
      transforms_(&transforms),
      ranges_(parameters.scans.size()),
      points_(parameters.clouds.size()) {
  constexpr double kNotYet = std::numeric_limits<double>::quiet_NaN();
  subscribe<nav_msgs::msg::Odometry>("odom", [this](const auto& message) { odometry_ = message; });
  for (const std::string& topic : parameters.scans) {
    subscribe<sensor_msgs::msg::LaserScan>(
        topic, [this, index = scans_.size()](const auto& scan) { take_scan(index, scan); });
    scans_.push_back({.time = kNotYet, .sensor = topic});
  }
  for (const std::string& topic : parameters.clouds) {
    subscribe<PointCloud2>(
        topic, [this, index = clouds_.size()](const auto& cloud) { take_cloud(index, cloud); });
    clouds_.push_back({.time = kNotYet, .sensor = topic});
  }
}

void Inputs::take_scan(std::size_t index, const sensor_msgs::msg::LaserScan& message) {
  const veer::Mount mount =
      mount_of(transforms_->find(parameters_->base_frame, message.header.frame_id).transform);
  // A lidar that hangs upside down turns the other way.
  const double sense = std::cos(mount.roll) > 0 ? 1 : -1;
  ranges_[index] = message.ranges;
  scans_[index] = {.time = seconds_of(message.header),
                   .angle_min = sense * message.angle_min,
                   .angle_increment = sense * message.angle_increment,
                   .range_min = message.range_min,
                   .range_max = message.range_max,
                   .ranges = ranges_[index],
                   .mount = {mount.x, mount.y, mount.yaw},
                   .time_increment = message.time_increment,
                   .sensor = parameters_->scans[index]};
}

void Inputs::take_cloud(std::size_t index, const PointCloud2& message) {
  const veer::Mount mount =
      mount_of(transforms_->find(parameters_->base_frame, message.header.frame_id).transform);
  copy_points(message, points_[index]);
  clouds_[index] = {.time = seconds_of(message.header),
                    .points = points_[index],
                    .mount = mount,
                    .sensor = parameters_->clouds[index]};
}

veer::RobotState Inputs::state_at(double time) const {
  if (!odometry_ || time - seconds_of(odometry_->header) > parameters_->transform_timeout) {
    throw veer::Error("there is no fresh odometry");
  }
  const geometry_msgs::msg::Twist& given = odometry_->twist.twist;
  const veer::Twist twist(given.linear.x, given.angular.z, given.linear.y);
  const Transforms::Link base = transforms_->find(parameters_->odom_frame, parameters_->base_frame);
  const veer::Pose odometry = veer::after(pose_of(base.transform), twist.over(base.age));
  return {
      .time = time,
      .pose = transforms_->carried(odometry, parameters_->odom_frame, parameters_->global_frame),
      .velocity = twist.velocity(),
      .scans = scans_,
      .clouds = clouds_,
      .odometry = odometry,
      .lateral_velocity = twist.lateral};
}

}  // namespace veer_ros
