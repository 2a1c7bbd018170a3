#include "node/goals.hpp"

namespace veer_ros {

Goals::Goals(Node& node, const Parameters& parameters, const Transforms& transforms)
    : node_(&node), parameters_(&parameters), transforms_(&transforms) {
  using rclcpp_action::GoalResponse;
  server_ = rclcpp_action::create_server<Action>(
      &node, "navigate_to_pose",
      [this](const auto& /*id*/, const auto& /*goal*/) {
        return is_open_ ? GoalResponse::ACCEPT_AND_EXECUTE : GoalResponse::REJECT;
      },
      [](const auto& /*handle*/) { return rclcpp_action::CancelResponse::ACCEPT; },
      [this](const std::shared_ptr<Handle>& handle) { take(handle->get_goal()->pose, handle); });
  topic_ = node.create_subscription<geometry_msgs::msg::PoseStamped>(
      "goal_pose", 1, [this](const geometry_msgs::msg::PoseStamped& goal) {
        if (is_open_) take(goal, nullptr);
      });
}

void Goals::close() {
  abort("the node was deactivated");
  is_open_ = false;
}

void Goals::take(const geometry_msgs::msg::PoseStamped& goal, std::shared_ptr<Handle> handle) {
  abort("a new goal replaced it");
  active_ = {{}, std::move(handle), node_->now(), veer::Errand(parameters_->give_up_after)};
  try {
    active_->goal =
        transforms_->carried(pose_of(goal.pose), goal.header.frame_id, parameters_->global_frame);
    if (!veer::is_finite(active_->goal)) abort("the goal is not finite");
  } catch (const veer::Error& error) {
    abort(error.what());
  }
}

std::optional<veer::Pose> Goals::current() {
  if (active_ && active_->handle && active_->handle->is_canceling()) {
    active_->handle->canceled(std::make_shared<Action::Result>());
    active_.reset();
  }
  return active_ ? std::optional(active_->goal) : std::nullopt;
}

void Goals::abort(const std::string& why) {
  if (!current()) return;
  RCLCPP_WARN(node_->get_logger(), "Gave up the goal: %s", why.c_str());
  if (active_->handle) {
    auto result = std::make_shared<Action::Result>();
    result->error_code = 1;  // Nav2 names only 0, for none.
    result->error_msg = why;
    active_->handle->abort(result);
  }
  active_.reset();
}

void Goals::follow(const veer::RobotState& state, const veer::DriveCommand& command,
                   std::span<const veer::Point> route) {
  if (!active_) return;
  switch (active_->errand.follow(state.time, command)) {
    case veer::Errand::Verdict::kUnderWay: return give_feedback(state.pose, route);
    case veer::Errand::Verdict::kFailed:
      return abort(std::string(veer::name_of(command.status())) + ": " +
                   std::string(veer::name_of(command.reason())));
    case veer::Errand::Verdict::kReached:
      RCLCPP_INFO(node_->get_logger(), "Reached the goal");
      if (active_->handle) active_->handle->succeed(std::make_shared<Action::Result>());
      active_.reset();
  }
}

void Goals::give_feedback(veer::Pose pose, std::span<const veer::Point> route) {
  if (!active_->handle || !veer::is_finite(pose)) return;
  double left = route.empty() ? veer::norm(active_->goal.position() - pose.position()) : 0;
  for (std::size_t i = 1; i < route.size(); ++i) left += veer::norm(route[i] - route[i - 1]);
  auto feedback = std::make_shared<Action::Feedback>();
  feedback->current_pose.header.frame_id = parameters_->global_frame;
  feedback->current_pose.header.stamp = node_->now();
  feedback->current_pose.pose = message_of(pose);
  feedback->navigation_time = node_->now() - active_->began;
  feedback->estimated_time_remaining =
      rclcpp::Duration::from_seconds(left / parameters_->navigator.limits.speed);
  feedback->number_of_recoveries = static_cast<std::int16_t>(active_->errand.recoveries());
  feedback->distance_remaining = static_cast<float>(left);
  active_->handle->publish_feedback(feedback);
}

}  // namespace veer_ros
