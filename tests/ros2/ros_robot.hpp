#pragma once

#include <geometry_msgs/msg/twist_stamped.hpp>
#include <nav_msgs/msg/odometry.hpp>
#include <rosgraph_msgs/msg/clock.hpp>
#include <sensor_msgs/msg/laser_scan.hpp>
#include <sensor_msgs/point_cloud2_iterator.hpp>
#include <tf2_ros/static_transform_broadcaster.h>
#include <tf2_ros/transform_broadcaster.h>

#include "harness.hpp"
#include "messages.hpp"
#include "tests/support/scanned_world.hpp"

namespace veer::testing {

// A robot in a ScannedWorld that is reached only through topics, on simulated time. Its odometry's
// frame is not the map's, and its lidar hangs upside down ahead of its centre.
class RosRobot {
 public:
  RosRobot(Harness& harness, Pose start, bool stamped_commands)
      : world(start), harness_(&harness), odom_frame_(start) {
    const auto take = [this](const geometry_msgs::msg::Twist& twist) {
      command = {twist.linear.x, twist.angular.z};
      ++commands;
    };
    rclcpp::Node& node = harness.node();
    if (stamped_commands) {
      wheels_ = node.create_subscription<geometry_msgs::msg::TwistStamped>(
          "cmd_vel", 10,
          [take](const geometry_msgs::msg::TwistStamped& sent) { take(sent.twist); });
    } else {
      wheels_ = node.create_subscription<geometry_msgs::msg::Twist>("cmd_vel", 10, take);
    }
    auto lidar_link = link("base_link", "lidar", lidar_.mount);
    std::swap(lidar_link.transform.rotation.x, lidar_link.transform.rotation.w);
    auto camera_link = link("base_link", "camera", {});
    camera_link.transform.translation.z = kCameraHeight;
    mounts_.sendTransform({lidar_link, camera_link});
  }

  // One period: it obeys the last command, reports, and gives the node time to answer.
  void tick() {
    world.drive(command);
    if (sends_transforms) transforms_.sendTransform(link("map", "odom", odom_frame_));
    transforms_.sendTransform(
        link("odom", "base_link", sensing::relative(odom_frame_, world.pose())));
    nav_msgs::msg::Odometry odometry;
    odometry.header = header("odom");
    odometry.twist.twist.linear.x = command.linear;
    odometry.twist.twist.angular.z = command.angular;
    odometry_->publish(odometry);
    if (sends_scans) scans_->publish(scan());
    if (low_post) clouds_->publish(cloud_of(*low_post));
    harness_->spin_until([] { return false; }, 3ms);
    rosgraph_msgs::msg::Clock clock;
    clock.clock = header("").stamp;
    clock_->publish(clock);
    harness_->spin_until([&, before = commands] { return commands > before; }, 100ms);
  }

  ScannedWorld world;
  std::optional<Post> low_post;  // Only the camera sees it.
  bool sends_scans = true;
  bool sends_transforms = true;
  Velocity command;
  int commands = 0;

 private:
  static constexpr double kCameraHeight = 0.5;

  template <class Message>
  std::shared_ptr<rclcpp::Publisher<Message>> topic(
      const std::string& name, const rclcpp::QoS& qos = rclcpp::SensorDataQoS()) {
    return harness_->node().create_publisher<Message>(name, qos);
  }

  [[nodiscard]] std_msgs::msg::Header header(const std::string& frame) const {
    std_msgs::msg::Header made;
    made.frame_id = frame;
    made.stamp = rclcpp::Time(std::llround((100 + world.time()) * 1e9));
    return made;
  }

  [[nodiscard]] geometry_msgs::msg::TransformStamped link(const std::string& parent,
                                                          const std::string& child,
                                                          Pose pose) const {
    geometry_msgs::msg::TransformStamped made;
    made.header = header(parent);
    made.child_frame_id = child;
    made.transform.translation.x = pose.x;
    made.transform.translation.y = pose.y;
    made.transform.rotation = veer_ros::message_of(pose).orientation;
    return made;
  }

  sensor_msgs::msg::LaserScan scan() {
    const LaserScan upright = world.scan(lidar_);
    sensor_msgs::msg::LaserScan made;
    made.header = header("lidar");
    made.angle_min = static_cast<float>(upright.angle_min);
    made.angle_increment = static_cast<float>(upright.angle_increment);
    made.range_min = static_cast<float>(upright.range_min);
    made.range_max = static_cast<float>(upright.range_max);
    made.ranges.assign(upright.ranges.rbegin(), upright.ranges.rend());
    return made;
  }

  [[nodiscard]] sensor_msgs::msg::PointCloud2 cloud_of(Post post) const {
    constexpr int kPoints = 60;
    sensor_msgs::msg::PointCloud2 made;
    made.header = header("camera");
    sensor_msgs::PointCloud2Modifier layout(made);
    layout.setPointCloud2FieldsByString(2, "xyz", "rgb");
    layout.resize(kPoints);
    sensor_msgs::PointCloud2Iterator<float> point(made, "x");
    for (int i = 0; i < kPoints; ++i, ++point) {
      const Point rim = post.centre + unit_at(2 * std::numbers::pi * i / kPoints) * post.radius;
      const Point seen = Axes(world.pose()).to_local(rim);
      point[0] = static_cast<float>(seen.x);
      point[1] = static_cast<float>(seen.y);
      point[2] = static_cast<float>(0.1 - kCameraHeight);
    }
    return made;
  }

  Harness* harness_;
  Pose odom_frame_;
  TestLidar lidar_{.mount = {0.1, 0, 0}};
  tf2_ros::TransformBroadcaster transforms_{harness_->node()};
  tf2_ros::StaticTransformBroadcaster mounts_{harness_->node()};
  rclcpp::SubscriptionBase::SharedPtr wheels_;
  rclcpp::Publisher<rosgraph_msgs::msg::Clock>::SharedPtr clock_ =
      topic<rosgraph_msgs::msg::Clock>("clock", rclcpp::ClockQoS());
  rclcpp::Publisher<nav_msgs::msg::Odometry>::SharedPtr odometry_ =
      topic<nav_msgs::msg::Odometry>("odom");
  rclcpp::Publisher<sensor_msgs::msg::LaserScan>::SharedPtr scans_ =
      topic<sensor_msgs::msg::LaserScan>("scan");
  rclcpp::Publisher<sensor_msgs::msg::PointCloud2>::SharedPtr clouds_ =
      topic<sensor_msgs::msg::PointCloud2>("points");
};

}  // namespace veer::testing
