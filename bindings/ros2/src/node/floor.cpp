#include "node/floor.hpp"

#include <veer/fields/occupancy.hpp>

#include "fields/mapping/room.hpp"

namespace veer_ros {

Floor::Floor(Node& node, const Parameters& parameters, const Transforms& transforms)
    : parameters_(&parameters), transforms_(&transforms), navigator_(on_blank_floor({})) {
  for (const std::string& warning : navigator_.warnings()) {
    RCLCPP_WARN(node.get_logger(), "%s", warning.c_str());
  }
  const auto heed = [this, log = node.get_logger()](const nav_msgs::msg::OccupancyGrid& message) {
    try {
      take_map(message);
    } catch (const veer::Error& error) {
      RCLCPP_ERROR(log, "Dropped a map: %s", error.what());
    }
  };
  maps_ = node.create_subscription<nav_msgs::msg::OccupancyGrid>(
      "map", rclcpp::QoS(1).transient_local(), heed);
}

veer::Navigator Floor::on_blank_floor(veer::Point centre) const {
  constexpr int kSide = 400;
  const double half = kSide * parameters_->resolution / 2;
  const veer::Grid blank(
      kSide, kSide,
      {parameters_->resolution, {centre.x - half, centre.y - half, 0}, veer::kUnknown});
  return veer::Navigator(blank, parameters_->navigator);
}

// The first map sets the cells' size and place. Later ones keep what the sensors have seen.
void Floor::take_map(const nav_msgs::msg::OccupancyGrid& message) {
  const veer::Pose origin = transforms_->carried(
      pose_of(message.info.origin), message.header.frame_id, parameters_->global_frame);
  veer::Grid prior(static_cast<int>(message.info.width), static_cast<int>(message.info.height),
                   {message.info.resolution, origin});
  veer::import_occupancy(message.data, prior.bounds(), prior);
  if (ground_ == Ground::kMap) return veer::take_whole_prior(navigator_.map(), prior);
  navigator_ = veer::Navigator(prior, parameters_->navigator);
  ground_ = Ground::kMap;
}

void Floor::cover(veer::Point robot, std::optional<veer::Point> goal) {
  constexpr std::int64_t kMostCells = std::int64_t{1} << 25;
  if (ground_ == Ground::kNone && veer::is_finite(robot)) {
    navigator_ = on_blank_floor(robot);
    ground_ = Ground::kBlank;
  }
  if (ground_ == Ground::kBlank) {
    const double reach = parameters_->navigator.mapping.mark_range;
    veer::make_room(navigator_.map(), robot, reach, kMostCells);
    if (goal && !veer::make_room(navigator_.map(), *goal, reach, kMostCells)) {
      throw veer::Error("the goal is too far away for a map to hold it");
    }
  }
  const veer::Grid& grid = navigator_.map().grid();
  if (goal && !grid.contains(grid.frame().cell_at(*goal))) {
    throw veer::Error("the goal is outside the map");
  }
}

}  // namespace veer_ros
