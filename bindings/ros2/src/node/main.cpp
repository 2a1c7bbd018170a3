#include <csignal>
#include <optional>

#include <lifecycle_msgs/msg/state.hpp>
#include <rclcpp/rclcpp.hpp>

#include "config/yaml/override.hpp"
#include "node/driver.hpp"

namespace veer_ros {
namespace {

class NavigatorNode : public Node {
 public:
  NavigatorNode() : Node("veer") { declare_node_parameters(*this); }

 private:
  using State = rclcpp_lifecycle::State;

  CallbackReturn on_configure(const State& /*before*/) override {
    try {
      driver_.emplace(*this);
      return CallbackReturn::SUCCESS;
    } catch (const std::exception& error) {
      RCLCPP_ERROR(get_logger(), "%s", std::string(veer::without_flag(error.what())).c_str());
      return CallbackReturn::FAILURE;
    }
  }
  CallbackReturn on_activate(const State& /*before*/) override {
    driver_->start();
    return CallbackReturn::SUCCESS;
  }
  CallbackReturn on_deactivate(const State& /*before*/) override {
    driver_->stop();
    return CallbackReturn::SUCCESS;
  }
  CallbackReturn on_cleanup(const State& /*before*/) override {
    if (driver_) driver_->stop();
    driver_.reset();
    return CallbackReturn::SUCCESS;
  }
  CallbackReturn on_shutdown(const State& before) override { return on_cleanup(before); }
  CallbackReturn on_error(const State& before) override { return on_cleanup(before); }

  std::optional<Driver> driver_;
};

volatile std::sig_atomic_t signalled = 0;

}  // namespace
}  // namespace veer_ros

// ROS's own handler would end the context first, and the last command would then not be zero.
int main(int argc, char** argv) try {
  using lifecycle_msgs::msg::State;
  rclcpp::init(argc, argv, rclcpp::InitOptions(), rclcpp::SignalHandlerOptions::None);
  for (const int signal : {SIGINT, SIGTERM})
    std::signal(signal, [](int) { veer_ros::signalled = 1; });

  const auto node = std::make_shared<veer_ros::NavigatorNode>();
  const bool is_up = !node->get_parameter("autostart").as_bool() ||
                     (node->configure().id() == State::PRIMARY_STATE_INACTIVE &&
                      node->activate().id() == State::PRIMARY_STATE_ACTIVE);
  rclcpp::executors::SingleThreadedExecutor executor;
  executor.add_node(node->get_node_base_interface());
  while (is_up && veer_ros::signalled == 0) executor.spin_once(std::chrono::milliseconds(50));
  if (node->get_current_state().id() != State::PRIMARY_STATE_FINALIZED) node->shutdown();
  rclcpp::shutdown();
  return is_up ? 0 : 2;
} catch (const std::exception& error) {
  RCLCPP_FATAL(rclcpp::get_logger("veer"), "%s", error.what());
  return 2;
}
