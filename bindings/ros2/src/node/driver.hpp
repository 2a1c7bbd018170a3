#pragma once

#include "node/floor.hpp"
#include "node/goals.hpp"
#include "node/inputs.hpp"
#include "node/outputs.hpp"

namespace veer_ros {

// All that a configured node has. Its callbacks share the default group, so one runs at a time.
class Driver {
 public:
  explicit Driver(Node& node);

  void start();
  // Sends zero, and gives up any goal.
  void stop();

 private:
  void step();
  [[nodiscard]] veer::RobotState sense();
  void aim(veer::Point robot);

  Node* node_;
  Parameters parameters_;
  Transforms transforms_;
  Inputs inputs_;
  Floor floor_;
  Goals goals_;
  Outputs outputs_;
  rclcpp::TimerBase::SharedPtr timer_;
};

}  // namespace veer_ros
