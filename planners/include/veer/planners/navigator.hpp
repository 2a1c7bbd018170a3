#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <veer/fields/track.hpp>
#include <veer/planners/mission.hpp>
#include <veer/planners/navigator_options.hpp>
#include <veer/planners/registry.hpp>
#include <veer/planners/robot_state.hpp>

namespace veer {

/// What the navigator is doing. This set is closed: no release adds to it.
enum class DriveStatus : std::uint8_t {
  kIdle,        ///< There is no goal. It brakes.
  kPlanning,    ///< A plan is pending, and nothing is left of the old route. It brakes.
  kDriving,     ///< It follows a route.
  kRecovering,  ///< It is making room to go on.
  kArrived,     ///< It is at rest within its tolerances. It stays, until the next goal.
  kNoRoute,     ///< It brakes, and drives on by itself if a route opens.
  kStuck,       ///< It made no progress. It brakes, until the next goal.
  kStopped      ///< The input cannot be trusted. The command is zero until it can.
};

/// Why. This set is open: later releases may add to it.
enum class DriveReason : std::uint8_t {
  kNone,
  kStaleScan,
  kNonFiniteInput,
  kTimeWentBack,
  kPoseJumped,  ///< Sensed obstacles and the route were dropped in this step.
  kObstacle,    ///< The command was cut back to keep the footprint clear.
  kNoProgress,
  kStartBlocked,
  kGoalBlocked,
  kOutsideMap,
  kWalledOff,
  kPlannerGaveUp,  ///< Navigator::plan() has the planner's own reason.
  kWaiting,        ///< It stands at a waypoint, or its speed limit is 0.
  kSlowResponse  ///< It drives more carefully than it was told it could: see Navigator::response().
};

/// The names used in traces, such as "no_route" and "stale_scan".
[[nodiscard]] std::string_view name_of(DriveStatus status);
[[nodiscard]] std::string_view name_of(DriveReason reason);

/// The result of one step.
class DriveCommand {
 public:
  DriveCommand() = default;
  DriveCommand(Velocity velocity, DriveStatus status, DriveReason reason = DriveReason::kNone,
               double lateral_velocity = 0, double steering_angle = 0)
      : velocity_(velocity),
        lateral_velocity_(lateral_velocity),
        steering_angle_(steering_angle),
        status_(status),
        reason_(reason) {}

  /// Send it to the wheels, whatever the status.
  [[nodiscard]] Velocity velocity() const { return velocity_; }
  /// m/s, to the left. It is 0 but for Base::kOmni.
  [[nodiscard]] double lateral_velocity() const { return lateral_velocity_; }
  /// For Base::kCar: radians to the left, of a wheel between the front two. At rest it stays as it
  /// was.
  [[nodiscard]] double steering_angle() const { return steering_angle_; }
  [[nodiscard]] DriveStatus status() const { return status_; }
  [[nodiscard]] DriveReason reason() const { return reason_; }

 private:
  Velocity velocity_;
  double lateral_velocity_ = 0;
  double steering_angle_ = 0;
  DriveStatus status_ = DriveStatus::kIdle;
  DriveReason reason_ = DriveReason::kNone;
};

/// Drives a robot to a goal: it senses, tracks, maps, routes, controls and guards.
///
/// One thread at a time may use it. It starts no thread, and reads no clock unless it has a time
/// budget. Unless it says otherwise, no call after the constructor allocates, given a planner that
/// honours PlannerOptions::capacity. docs/embedding.md is the guide.
class Navigator {
 public:
  /// Copies `map`, whose units are metres. Throws Error if an option is out of range.
  explicit Navigator(const Grid& map, const NavigatorOptions& options = {});
  /// Uses the planner that `factory` makes, instead of NavigatorOptions::planner.
  Navigator(const Grid& map, const NavigatorOptions& options, const Registry::Factory& factory);
  Navigator(Navigator&&) noexcept;
  Navigator& operator=(Navigator&&) noexcept;
  ~Navigator();

  /// Replaces the goal. Setting the current one again does nothing while the robot is on its way.
  void set_goal(Point goal);
  /// The same, and on arrival the robot turns to `heading`.
  void set_goal(Point goal, double heading);
  /// Replaces the goal by `waypoints`, in order. Setting the current ones again does nothing while
  /// the robot is on its way. More than 64, and than ever before, allocate.
  void set_mission(std::span<const Waypoint> waypoints);
  /// How many of the last mission's waypoints the robot has passed, or has finished waiting at.
  [[nodiscard]] std::size_t waypoints_reached() const;
  /// Drops the goal or the mission, so that the robot brakes.
  void cancel();

  /// Keeps the speed to `speed`, in m/s. 0 pauses the robot, and infinity lifts the limit.
  /// Throws Error if it is negative or NaN.
  void set_speed_limit(double speed);
  /// Copies `mask`, which may have any frame. The robot slows before it enters a zone. Allocates.
  /// Throws Error if an option is not finite.
  void set_speed_zones(const Grid& mask, const SpeedZoneOptions& options = {});
  void clear_speed_zones();
  /// Replaces the footprint, as when a load is picked up. Allocates, and may go over the whole
  /// map again, for the margin of the routes and for planning poses.
  void set_footprint(const Footprint& footprint);

  /// Call it once each period. Every command is within the limits, except the zero of kStopped.
  DriveCommand step(const RobotState& state);

  /// The obstacles. Between steps it may be grown, or given a new prior or keep-out mask.
  [[nodiscard]] LaserMap& map();
  [[nodiscard]] const LaserMap& map() const;
  /// The inflated map, as of the last step.
  [[nodiscard]] const Grid& costmap() const;
  /// What is left of the smoothed route, in the world. Valid until the next call that is not const.
  [[nodiscard]] std::span<const Point> route() const;
  /// The cost of route() on costmap(), in metres of free travel; infinite if it is absent or cut.
  [[nodiscard]] double route_cost() const;
  /// What moves, as of the last step: the caller's tracks, and then those found in the scans.
  /// Valid until the next call that is not const.
  [[nodiscard]] std::span<const Track> tracks() const;
  /// The planner's latest answer. For a trajectory of poses, its path is the cells under them.
  [[nodiscard]] const Plan& plan() const;

  /// Where the last step meant the robot to go in the next seconds; empty if it only follows the
  /// route. Valid until the next call that is not const.
  [[nodiscard]] std::span<const Pose> trajectory() const;
  /// The delay and accelerations that the robot is being driven by.
  [[nodiscard]] DriveResponse response() const;
  /// Settings that are allowed but unwise for this footprint, each as a sentence.
  [[nodiscard]] std::span<const std::string> warnings() const;

  /// Counts since construction.
  struct Statistics {
    std::int64_t plan_calls = 0;  ///< Calls of Planner::plan().
    std::int64_t expansions = 0;  ///< The sum over those calls.
    std::int64_t routes = 0;      ///< Routes that the robot took up.
  };
  [[nodiscard]] Statistics statistics() const;

  /// Replaces `bytes` by the flight recorder's window, as a file for `veer replay`. It allocates
  /// only if `bytes` has too little room. Throws Error unless NavigatorOptions::recorder is on.
  void copy_recording(std::string& bytes) const;

 private:
  friend struct NavigatorAccess;
  class Pipeline;
  std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace veer
