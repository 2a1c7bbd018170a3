#include "harness.hpp"

#include <csignal>

#include <ament_index_cpp/get_package_prefix.hpp>
#include <lifecycle_msgs/srv/change_state.hpp>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <veer/fields/occupancy.hpp>

#include "messages.hpp"

namespace veer::testing {
namespace {

std::shared_ptr<rclcpp::Node> new_node() {
  if (!rclcpp::ok()) rclcpp::init(0, nullptr);
  return std::make_shared<rclcpp::Node>("harness");
}

}  // namespace

RosProcess::RosProcess(const std::string& package, const std::string& program,
                       const std::vector<std::string>& parameters) {
  std::vector<std::string> words{
      ament_index_cpp::get_package_prefix(package) + "/lib/" + package + "/" + program,
      "--ros-args", "--log-level", "warn"};
  for (const std::string& parameter : parameters) words.insert(words.end(), {"-p", parameter});
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  process_ = fork();
  if (process_ < 0) throw std::runtime_error("cannot start " + program);
  if (process_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  execv(arguments[0], arguments.data());
  _exit(127);
}

// One that was killed would seem to be there still for the next test.
RosProcess::~RosProcess() {
  interrupt();
  exit_code();
}

void RosProcess::interrupt() const {
  if (process_ > 0) kill(process_, SIGINT);
}

int RosProcess::exit_code() {
  int status = -1;
  if (process_ > 0) waitpid(std::exchange(process_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Harness::Harness() : node_(new_node()) {
  executor_.add_node(node_);
  map_ = node_->create_publisher<nav_msgs::msg::OccupancyGrid>("map",
                                                               rclcpp::QoS(1).transient_local());
}

bool Harness::spin_until(const std::function<bool()>& is_done, std::chrono::milliseconds most) {
  const auto end = std::chrono::steady_clock::now() + most;
  while (!is_done()) {
    if (std::chrono::steady_clock::now() > end) return false;
    executor_.spin_once(2ms);
  }
  return true;
}

void Harness::await(const std::string& what, const std::function<bool()>& is_done) {
  if (!spin_until(is_done, 30s)) throw std::runtime_error("waited in vain for " + what);
}

bool Harness::change_state(const std::string& name, std::uint8_t transition) {
  using lifecycle_msgs::srv::ChangeState;
  const auto client = node_->create_client<ChangeState>(name + "/change_state");
  clients_.push_back(client);
  await(name, [&] { return client->service_is_ready(); });
  auto request = std::make_shared<ChangeState::Request>();
  request->transition.id = transition;
  return await(client->async_send_request(request))->success;
}

void Harness::publish_map(const Grid& grid) {
  nav_msgs::msg::OccupancyGrid message;
  message.header.frame_id = "map";
  message.info.width = grid.width();
  message.info.height = grid.height();
  message.info.resolution = static_cast<float>(grid.frame().resolution());
  message.info.origin = veer_ros::message_of(grid.frame().origin());
  message.data.resize(grid.cells().size());
  export_occupancy(grid, grid.bounds(), message.data);
  map_->publish(message);
}

geometry_msgs::msg::PoseStamped stamped(Pose pose, const std::string& frame) {
  geometry_msgs::msg::PoseStamped message;
  message.header.frame_id = frame;
  message.pose = veer_ros::message_of(pose);
  return message;
}

}  // namespace veer::testing
