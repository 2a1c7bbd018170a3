#include "node/driver.hpp"

#include <rclcpp/create_timer.hpp>

namespace veer_ros {

Driver::Driver(Node& node)
    : node_(&node),
      parameters_(read_parameters(node)),
      transforms_(node, parameters_.transform_timeout),
      inputs_(node, parameters_, transforms_),
      floor_(node, parameters_, transforms_),
      goals_(node, parameters_, transforms_),
      outputs_(node, parameters_) {}

void Driver::start() {
  goals_.open();
  timer_ = rclcpp::create_timer(node_, node_->get_clock(),
                                rclcpp::Duration::from_seconds(parameters_.navigator.period),
                                [this] { step(); });
}

void Driver::stop() {
  timer_.reset();
  goals_.close();
  outputs_.send({}, false);
  // A step with no pose tells the Navigator that the wheels were stopped.
  floor_.navigator().cancel();
  floor_.navigator().step({.time = NAN});
}

void Driver::step() {
  const veer::RobotState state = sense();
  aim(state.pose.position());
  veer::Navigator& navigator = floor_.navigator();
  const veer::DriveCommand command = navigator.step(state);
  outputs_.send(command, goals_.current().has_value());
  if (command.reason() == veer::DriveReason::kStaleScan) {
    RCLCPP_WARN_THROTTLE(node_->get_logger(), *node_->get_clock(), 2000,
                         "Stopped: a sensor has sent nothing usable of late");
  }
  goals_.follow(state, command, navigator.route());
  outputs_.show(navigator);
}

// The Navigator stops the robot for a pose that is not finite.
veer::RobotState Driver::sense() {
  const double now = node_->now().seconds();
  try {
    return inputs_.state_at(now);
  } catch (const veer::Error& error) {
    RCLCPP_WARN_THROTTLE(node_->get_logger(), *node_->get_clock(), 2000, "Stopped: %s",
                         error.what());
    return {.time = now, .pose = {NAN, NAN, NAN}};
  }
}

void Driver::aim(veer::Point robot) {
  if (const std::optional<veer::Pose> goal = goals_.current()) {
    try {
      if (veer::is_finite(robot)) floor_.cover(robot, goal->position());
      return floor_.navigator().set_goal(goal->position(), goal->yaw);
    } catch (const veer::Error& error) {
      goals_.abort(error.what());
    }
  }
  floor_.cover(robot, {});
  floor_.navigator().cancel();
}

}  // namespace veer_ros
