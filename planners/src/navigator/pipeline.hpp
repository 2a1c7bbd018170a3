#pragma once

#include <span>
#include <string>
#include <vector>

#include <veer/planners/navigator.hpp>

#include "control/pilot.hpp"
#include "navigator/itinerary.hpp"
#include "perception/mapping.hpp"
#include "perception/sensing.hpp"
#include "perception/tracking.hpp"
#include "recorder/flight_recorder.hpp"

namespace veer {

// The Navigator's stages, and the order in which a step calls them.
class Navigator::Pipeline {
 public:
  Pipeline(const Grid& prior, const NavigatorOptions& options, const Registry::Factory& factory);

  DriveCommand step(const RobotState& state);

  void set_mission(std::span<const Waypoint> waypoints);
  // Drops the mission, and reports `status` until there is another.
  void finish(DriveStatus status);
  void set_speed_limit(double speed) { pilot_.governor().set_limit(speed); }
  void set_speed_zones(const Grid* mask, const SpeedZoneOptions& options);
  void set_footprint(const Footprint& footprint);

  [[nodiscard]] LaserMap& map() { return mapping_.laser_map(); }
  [[nodiscard]] const navigation::Tracking& tracking() const { return tracking_; }
  [[nodiscard]] const navigation::Vehicle& vehicle() const { return vehicle_; }
  [[nodiscard]] const navigation::Itinerary& itinerary() const { return itinerary_; }
  [[nodiscard]] const navigation::Router& router() const { return router_; }
  [[nodiscard]] const navigation::Pilot& pilot() const { return pilot_; }
  [[nodiscard]] std::span<const std::string> warnings() const { return warnings_; }

  void archive(Archive& archive);
  void tap_planner(navigation::PlanTap& tap) { router_.tap_planner(tap); }

  // Null if it is off. The Navigator tells it of each call, and no stage knows of it.
  std::unique_ptr<recording::FlightRecorder> recorder;

 private:
  void prepare_poses(const NavigatorOptions& options);
  DriveReason fault_in(const RobotState& state);
  DriveCommand stop(DriveReason reason);
  void follow_robot(const navigation::Sensed& sensed, Twist velocity);
  navigation::Surroundings look();
  [[nodiscard]] DriveCommand command_of(Twist twist, DriveStatus status, DriveReason reason) const;
  void follow_mission();
  void start_next_goal();
  void route();
  void look_for_narrow_ways();
  navigation::Intent control(const navigation::Surroundings& near);
  [[nodiscard]] DriveReason reason_for(const navigation::Intent& intent, bool cut_in) const;
  [[nodiscard]] bool is_under_way() const {
    return itinerary_.is_active() && !itinerary_.is_waiting();
  }

  NavigatorOptions options_;
  InflationOptions inflation_;
  std::vector<std::string> warnings_;
  navigation::Vehicle vehicle_;
  navigation::Pilot pilot_;
  navigation::Sensing sensing_;
  navigation::Tracking tracking_;
  navigation::Mapping mapping_;
  navigation::Router router_;
  navigation::Guard guard_;
  navigation::Itinerary itinerary_;
  DriveStatus at_rest_ = DriveStatus::kIdle;
  double stepped_at_ = -HUGE_VAL;
  Point came_from_;  // In the last step.
  double pose_noise_ = 0;
  double without_route_ = 0;  // Seconds.
};

}  // namespace veer
