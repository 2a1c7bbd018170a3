#include "node/outputs.hpp"

#include <veer/fields/occupancy.hpp>

#include "messages.hpp"

namespace veer_ros {
namespace {

using visualization_msgs::msg::Marker;
using visualization_msgs::msg::MarkerArray;

nav_msgs::msg::OccupancyGrid occupancy_of(const veer::Grid& grid,
                                          const std_msgs::msg::Header& header) {
  nav_msgs::msg::OccupancyGrid message;
  message.header = header;
  message.info.width = grid.width();
  message.info.height = grid.height();
  message.info.resolution = static_cast<float>(grid.frame().resolution());
  message.info.origin = message_of(grid.frame().origin());
  message.data.resize(grid.cells().size());
  veer::export_occupancy(grid, grid.bounds(), message.data);
  return message;
}

// A disc for each track, and an arrow to where it will be in a second.
MarkerArray markers_of(std::span<const veer::Track> tracks, const std_msgs::msg::Header& header) {
  MarkerArray all;
  all.markers.emplace_back().action = Marker::DELETEALL;
  all.markers.back().header = header;
  for (const veer::Track& track : tracks) {
    Marker marker;
    marker.header = header;
    marker.id = static_cast<std::int32_t>(track.id);
    marker.pose = message_of({track.position.x, track.position.y, veer::angle_of(track.velocity)});
    marker.color.r = 1;
    marker.color.g = 0.5F;
    marker.color.a = 0.7F;
    const auto add = [&](const char* kind, std::int32_t shape, double length, double width) {
      marker.ns = kind;
      marker.type = shape;
      marker.scale.x = length;
      marker.scale.y = width;
      marker.scale.z = 0.05;
      all.markers.push_back(marker);
    };
    add("tracks", Marker::CYLINDER, 2 * track.radius, 2 * track.radius);
    add("velocities", Marker::ARROW, std::max(veer::norm(track.velocity), 0.01), 0.05);
  }
  return all;
}

}  // namespace

Outputs::Outputs(Node& node, const Parameters& parameters)
    : node_(&node), parameters_(&parameters) {
  const auto open = [&]<class Message>(Publisher<Message>& publisher, const char* topic,
                                       const rclcpp::QoS& qos = 1) {
    publisher = rclcpp::create_publisher<Message>(node, topic, qos);
  };
  parameters.stamped_commands ? open(stamped_, "cmd_vel") : open(plain_, "cmd_vel");
  open(route_, "plan");
  open(trajectory_, "local_plan");
  open(costmap_, "costmap", rclcpp::QoS(1).transient_local());
  open(tracks_, "tracks");
}

void Outputs::send(const veer::DriveCommand& command, bool has_goal) {
  const bool is_moving = command.velocity() != veer::Velocity{} || command.lateral_velocity() != 0;
  if (!std::exchange(was_moving_, is_moving) && !is_moving && !has_goal) return;
  geometry_msgs::msg::TwistStamped message;
  message.header.stamp = node_->now();
  message.header.frame_id = parameters_->base_frame;
  message.twist.linear.x = command.velocity().linear;
  message.twist.linear.y = command.lateral_velocity();
  message.twist.angular.z = command.velocity().angular;
  stamped_ ? stamped_->publish(message) : plain_->publish(message.twist);
}

void Outputs::show(const veer::Navigator& navigator) {
  constexpr double kSecondsBetweenCostmaps = 1;
  const rclcpp::Time now = node_->now();
  std_msgs::msg::Header header;
  header.stamp = now;
  header.frame_id = parameters_->global_frame;
  const auto is_watched = [](const auto& topic) { return topic->get_subscription_count() > 0; };
  if (is_watched(route_)) route_->publish(path_along(navigator.route(), header));
  if (is_watched(trajectory_)) {
    nav_msgs::msg::Path path = path_along({}, header);
    for (const veer::Pose pose : navigator.trajectory()) extend(path, pose);
    trajectory_->publish(path);
  }
  if (is_watched(tracks_)) tracks_->publish(markers_of(navigator.tracks(), header));
  if (is_watched(costmap_) &&
      std::abs(now.seconds() - costmap_sent_at_) >= kSecondsBetweenCostmaps) {
    costmap_sent_at_ = now.seconds();
    costmap_->publish(occupancy_of(navigator.costmap(), header));
  }
}

}  // namespace veer_ros
