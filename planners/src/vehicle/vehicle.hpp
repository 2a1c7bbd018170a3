#pragma once

#include "core/archive.hpp"
#include "planners/vehicle/motion_model.hpp"
#include "vehicle/body.hpp"
#include "vehicle/command_log.hpp"
#include "vehicle/response_estimator.hpp"
#include "vehicle/step_clock.hpp"

namespace veer::navigation {

// The robot as the Navigator believes it to be: its body, how it follows commands, and where those
// already sent will take it.
class Vehicle {
 public:
  struct Settings {
    DriveLimits limits;
    double period;
    double delay;
  };
  struct Observation {
    double time;
    Pose pose;
    Pose travelled;  // By its own motion since the last step, as seen from where it then was.
    Twist velocity;
    bool is_noisy = false;  // The pose is.
  };

  Vehicle(const Footprint& footprint, const Settings& settings);

  void set_footprint(const Footprint& footprint) { body_ = Body(footprint); }
  void observe(const Observation& seen);
  // The next observation will follow no other.
  void lose_track() { clock_.reset(); }

  // Each of these is a demand that may follow the last one, on the way to `wanted`.
  [[nodiscard]] Twist smooth(Twist wanted, double braking_share = 1) const;
  [[nodiscard]] Twist abrupt(Twist wanted) const;  // With no regard for the jerk limit.
  [[nodiscard]] Twist hardest_braking() const;
  // `wanted`, held back so that speed and turn build up together and the robot keeps to its arc.
  [[nodiscard]] Twist on_arc(Twist wanted) const;
  [[nodiscard]] bool breaks_jerk_limit(Twist demand) const;
  // The command that gets `demand` from wheels that ignore small ones.
  [[nodiscard]] Twist command_for(Twist demand) const;
  // Notes `demand` as this step's, and returns its command.
  Twist send(Twist demand);
  // Notes that zero was sent, whatever the limits.
  void halt();

  [[nodiscard]] const Body& body() const { return body_; }
  [[nodiscard]] const MotionModel& model() const { return model_; }
  [[nodiscard]] const DriveLimits& limits() const { return model_.limits(); }
  [[nodiscard]] const StepClock& clock() const { return clock_; }
  [[nodiscard]] const DriveResponse& response() const { return response_; }
  [[nodiscard]] bool is_slower_than_told() const;

  [[nodiscard]] Pose pose() const { return seen_.pose; }
  // Its pose in a frame of its own, which corrections do not move.
  [[nodiscard]] Pose odometry() const { return odometry_; }
  // Its motion when the next command takes effect.
  [[nodiscard]] const Motion& next() const { return next_; }
  // The pose to steer from: next(), and the lag beyond it.
  [[nodiscard]] Pose leading_pose() const { return model_.coasted(next_); }
  // How fast its body slides to its left.
  [[nodiscard]] double side_slip() const { return side_slip_; }
  // Where it would stop if it were asked to now.
  [[nodiscard]] Pose resting_pose() const;
  [[nodiscard]] Twist last_demand() const { return demand_; }
  [[nodiscard]] double last_acceleration() const { return acceleration_; }
  // Of a car's front wheels, for the last command that moved it.
  [[nodiscard]] double steering_angle() const { return steering_angle_; }
  // Whether it stands still, and no command that would move it is on its way.
  [[nodiscard]] bool is_at_rest() const;

  // The speed from which it can slow to `final_speed` within `distance`, in comfort.
  [[nodiscard]] double speed_to_reach(double distance, double final_speed = 0) const;
  // A turn rate that the drive can reach and shed within a bend, with half of it to spare.
  [[nodiscard]] double cornering_rate() const {
    return std::min(limits().turn_rate, std::sqrt(limits().angular_acceleration)) / 2;
  }
  // The turn rate from which it can stop within `angle`, with that angle's sign.
  [[nodiscard]] double rate_to_turn(double angle) const;

  void archive(Archive& archive);

 private:
  void learn(const Observation& seen);
  void restart(Twist velocity);
  // With `share` times the believed accelerations.
  [[nodiscard]] MotionModel model_with(double share) const;
  [[nodiscard]] Motion predict() const;

  Settings told_;
  Body body_;
  StepClock clock_;
  CommandLog log_;
  AxisEstimator linear_;
  AxisEstimator angular_;
  DriveResponse response_;
  MotionModel model_;
  MotionModel shaping_;  // What demands are held to.
  Observation seen_{};
  Pose odometry_;
  Twist measured_;  // From the pose, over the last step.
  Twist slip_;      // By how much the body is faster than its wheels say.
  double side_slip_ = 0;
  Motion next_;
  Twist demand_;
  double acceleration_ = 0;
  double steering_angle_ = 0;
};

}  // namespace veer::navigation
