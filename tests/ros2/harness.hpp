#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include <geometry_msgs/msg/pose_stamped.hpp>
#include <nav_msgs/msg/occupancy_grid.hpp>
#include <rclcpp/rclcpp.hpp>
#include <rclcpp_action/rclcpp_action.hpp>

#include <veer/core/grid.hpp>

namespace veer::testing {

using namespace std::chrono_literals;

// An installed ROS program, run as a user would. Each parameter is "NAME:=VALUE".
class RosProcess {
 public:
  RosProcess(const std::string& package, const std::string& program,
             const std::vector<std::string>& parameters);
  RosProcess(const RosProcess&) = delete;
  RosProcess& operator=(const RosProcess&) = delete;
  ~RosProcess();

  void interrupt() const;
  int exit_code();  // Waits for it.

 private:
  pid_t process_;
};

// The test's own node. What fails to happen in time throws.
class Harness {
 public:
  Harness();

  [[nodiscard]] rclcpp::Node& node() { return *node_; }
  bool spin_until(const std::function<bool()>& is_done, std::chrono::milliseconds most);
  void await(const std::string& what, const std::function<bool()>& is_done);
  template <class Future>
  auto await(Future future) {
    await("a reply", [&] { return future.wait_for(0s) == std::future_status::ready; });
    return future.get();
  }

  // `transition` is one of lifecycle_msgs::msg::Transition. Returns whether it was made.
  bool change_state(const std::string& name, std::uint8_t transition);
  void publish_map(const Grid& grid);

 private:
  std::shared_ptr<rclcpp::Node> node_;
  rclcpp::executors::SingleThreadedExecutor executor_;
  rclcpp::Publisher<nav_msgs::msg::OccupancyGrid>::SharedPtr map_;
  // In rclcpp 28.1, destroying a service's client can deafen the node's action clients.
  std::vector<rclcpp::ClientBase::SharedPtr> clients_;
};

geometry_msgs::msg::PoseStamped stamped(Pose pose, const std::string& frame = "map");

}  // namespace veer::testing
