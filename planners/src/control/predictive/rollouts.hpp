#pragma once

#include <array>
#include <span>

#include "control/predictive/cost_to_go.hpp"
#include "control/predictive/motion_plan.hpp"
#include "control/predictive/obstacle_field.hpp"

namespace veer::navigation {

// A point for the kernel: single precision, relative to the robot.
struct NearPoint {
  float x = 0;
  float y = 0;
};

// The body, as the kernel measures it.
struct RolloutBody {
  // A box with rounded corners that holds it.
  NearPoint centre;
  NearPoint half_size;
  float rounding = 0;
  std::span<const Point> corners;     // Empty if the box is exact.
  std::span<const NearPoint> probes;  // Where the nearest obstacles are looked up.
};

// The MotionModel, and how a leg is steered.
struct RolloutDrive {
  float top_speed, reverse_speed, end_speed, turn_rate;
  float acceleration, braking, angular_acceleration, jerk;
  float lag, turn_lag;
  // Sideways accelerations: the most that a plan asks for, and what the tyres surely hold.
  float grip, sure_grip;
  float slide_seconds;      // For how long a body that brakes may slide on.
  float steering_gain;      // Turn rate for each radian of error.
  float least_lookahead;    // Metres, at rest.
  float lookahead_seconds;  // More for each m/s.
  float curvature = 0;      // The most, for a base that cannot spin.
  float lateral_speed = 0;
  bool sees_aside = false;
};

struct RolloutStart {
  NearPoint facing;
  float speed, turn_rate;              // The body's.
  float drive_speed, drive_turn_rate;  // The wheels'.
  float acceleration;
  float last_turn_rate;  // Demanded.
  float lateral = 0;
};

struct RolloutMover {
  NearPoint position;
  NearPoint velocity;
  float radius;
  float sigma;               // Of its position now.
  float spread;              // How fast that grows.
  bool is_oncoming = false;  // Along the route, so that sooner or later it must be passed.
  NearPoint acceleration{};  // It may keep this up for a while, or not.
};

// All that a rollout meets.
struct RolloutScene {
  RolloutBody body;
  RolloutDrive drive;
  RolloutStart start;
  const ObstacleField* obstacles;
  const CostToGo* cost_to_go;
  NearPoint offset;                         // Of the robot from the centre of `cost_to_go`.
  std::span<const float> route_x, route_y;  // Evenly spaced.
  float route_spacing;
  std::span<const RolloutMover> movers;
  float margin;
  float start_gap;
  float personal_space;
};

// The room that the robot likes to have beyond its margin, in metres.
inline constexpr float kCushionAtRest = 0.03F;
inline constexpr float kCushionSeconds = 0.18F;

inline constexpr int kRolloutSteps = 24;

struct Rollout {
  float cost;  // In seconds of delay, roughly.
  float speed;
  float turn_rate;
  float lateral = 0;  // These three are its first command.
};

// Drives each plan through the scene. There must be a multiple of eight. The two give the same
// results; the second uses the widest vector instructions that this processor has.
void roll_out_portably(const RolloutScene& scene, std::span<const MotionPlan> plans,
                       std::span<Rollout> results);
void roll_out(const RolloutScene& scene, std::span<const MotionPlan> plans,
              std::span<Rollout> results);

// Where `plan` leads, relative to the robot's position.
std::array<Pose, kRolloutSteps> poses_of(const RolloutScene& scene, const MotionPlan& plan);

}  // namespace veer::navigation
