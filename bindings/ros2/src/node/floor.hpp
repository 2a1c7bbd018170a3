#pragma once

#include <optional>

#include <nav_msgs/msg/occupancy_grid.hpp>

#include <veer/planners/navigator.hpp>

#include "node/transforms.hpp"

namespace veer_ros {

// The Navigator, on the map that was published or else on a blank one that grows as it is needed.
class Floor {
 public:
  // Its arguments must outlive it. Throws veer::Error if the Navigator refuses its options.
  Floor(Node& node, const Parameters& parameters, const Transforms& transforms);
  Floor(const Floor&) = delete;
  Floor& operator=(const Floor&) = delete;

  // Call it before each step. Throws veer::Error if the map cannot hold `goal`.
  void cover(veer::Point robot, std::optional<veer::Point> goal);
  // It may be a new one after any message or cover().
  [[nodiscard]] veer::Navigator& navigator() { return navigator_; }

 private:
  enum class Ground : std::uint8_t { kNone, kBlank, kMap };

  [[nodiscard]] veer::Navigator on_blank_floor(veer::Point centre) const;
  void take_map(const nav_msgs::msg::OccupancyGrid& message);

  const Parameters* parameters_;
  const Transforms* transforms_;
  veer::Navigator navigator_;
  Ground ground_ = Ground::kNone;
  rclcpp::SubscriptionBase::SharedPtr maps_;
};

}  // namespace veer_ros
