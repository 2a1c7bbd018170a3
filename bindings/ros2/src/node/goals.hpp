#pragma once

#include <optional>

#include <nav2_msgs/action/navigate_to_pose.hpp>
#include <rclcpp_action/rclcpp_action.hpp>

#include "node/transforms.hpp"
#include "planners/navigator/errand.hpp"

namespace veer_ros {

// Takes goals from the action and from RViz's topic. A new one replaces the last.
class Goals {
 public:
  // Its arguments must outlive it.
  Goals(Node& node, const Parameters& parameters, const Transforms& transforms);
  Goals(const Goals&) = delete;
  Goals& operator=(const Goals&) = delete;

  void open() { is_open_ = true; }
  void close();

  // In the global frame. Absent if there is none, or it has been cancelled.
  [[nodiscard]] std::optional<veer::Pose> current();
  // Gives feedback, or the result.
  void follow(const veer::RobotState& state, const veer::DriveCommand& command,
              std::span<const veer::Point> route);
  void abort(const std::string& why);

 private:
  using Action = nav2_msgs::action::NavigateToPose;
  using Handle = rclcpp_action::ServerGoalHandle<Action>;

  struct Active {
    veer::Pose goal;
    std::shared_ptr<Handle> handle;  // Null for a goal from the topic.
    rclcpp::Time began;
    veer::Errand errand;
  };

  void take(const geometry_msgs::msg::PoseStamped& goal, std::shared_ptr<Handle> handle);
  void give_feedback(veer::Pose pose, std::span<const veer::Point> route);

  Node* node_;
  const Parameters* parameters_;
  const Transforms* transforms_;
  bool is_open_ = false;
  std::optional<Active> active_;
  rclcpp_action::Server<Action>::SharedPtr server_;
  rclcpp::SubscriptionBase::SharedPtr topic_;
};

}  // namespace veer_ros
