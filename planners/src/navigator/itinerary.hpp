#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <veer/planners/mission.hpp>

#include "core/archive.hpp"
#include "route/goal_place.hpp"

namespace veer::navigation {

// The waypoints of a mission, and how far through them the robot is. A lone goal is a mission too.
class Itinerary {
 public:
  explicit Itinerary(double tolerance);

  // Returns false, and changes nothing, if the robot is already on its way through `waypoints`.
  bool assign(std::span<const Waypoint> waypoints);
  void abandon() { is_active_ = false; }

  [[nodiscard]] bool is_active() const { return is_active_; }
  [[nodiscard]] std::size_t reached() const { return reached_; }
  [[nodiscard]] bool is_finite() const;

  // The rest need an active mission.

  // Its tolerance is cut by what a position with this standard deviation may be out.
  [[nodiscard]] Goal goal(double pose_noise) const;
  [[nodiscard]] bool is_waiting() const { return waited_.has_value(); }
  // Adds `seconds` of standing at the goal, and returns whether that is enough.
  bool wait(double seconds);
  void move_on();

  void archive(Archive& archive) { archive(waypoints_, reached_, is_active_, waited_); }

 private:
  double tolerance_;
  std::vector<Waypoint> waypoints_;
  std::size_t reached_ = 0;
  bool is_active_ = false;
  std::optional<double> waited_;
};

}  // namespace veer::navigation
