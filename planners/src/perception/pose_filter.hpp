#pragma once

#include <cmath>
#include <optional>

#include <veer/planners/robot_state.hpp>

#include "fields/sensing/pose_history.hpp"

namespace veer::navigation {

// Splits the caller's pose into the robot's own motion and the corrections of its localiser.
//
// The motion adds up to a pose in the odometry frame, which never jumps. The corrections move that
// frame on the map: a rare or a large one at once, and a stream of small ones by their mean.
class PoseFilter {
 public:
  struct Step {
    bool jumped = false;     // The pose was corrected by more than the limits.
    bool restarted = false;  // The odometry frame has nothing to do with the last one.
    // For a large correction: the motion of the plane to apply if the robot really moved so.
    std::optional<Pose> if_pushed;
  };

  PoseFilter(double jump_distance, double jump_angle)
      : jump_distance_(jump_distance), jump_angle_(jump_angle) {}

  // A step is follow(), any number of carry(), and settle(). `state` must be finite.
  Step follow(const RobotState& state);
  // Corrects the odometry by a motion of the plane.
  void carry(Pose motion) { history_.carry(motion); }
  // `is_matched` says that scans keep the odometry from drifting.
  void settle(bool is_matched);
  void restart() { has_started_ = false; }

  [[nodiscard]] const sensing::PoseHistory& history() const { return history_; }
  // On the map. It is the caller's unless that is noisy.
  [[nodiscard]] Pose pose() const { return pose_; }
  // Takes the odometry frame to the map's.
  [[nodiscard]] Pose to_map() const { return to_map_; }
  // Whether the pose has been smooth for long enough to be taken for the truth.
  [[nodiscard]] bool is_trusted() const { return last_.time > trusted_from_; }
  [[nodiscard]] bool is_noisy() const { return last_.time < noisy_until_; }
  [[nodiscard]] double noise() const { return is_noisy() ? std::sqrt(shift_variance_) : 0; }
  // Metres and radians, added up.
  [[nodiscard]] double odometer() const { return odometer_; }

 private:
  struct Input {
    double time = 0;
    Pose pose;
    Pose rate;  // The velocity, in the robot's frame.
    Pose odometry;
    bool has_odometry = false;
  };

  static Input input_of(const RobotState& state);
  [[nodiscard]] bool is_jump(Pose difference) const;
  [[nodiscard]] Pose motion_without_odometry(Pose told, Pose rolled, const Input& now);
  void note_correction(Pose correction, double time);

  double jump_distance_;
  double jump_angle_;
  bool has_started_ = false;
  Input last_;
  double elapsed_ = 0;
  sensing::PoseHistory history_;
  Pose pose_;
  Pose to_map_;
  double odometer_ = 0;

  // Rates in the last step: of the pose as it was told, of the motion that was believed, and of
  // what that had over the velocity.
  Pose told_rate_;
  Pose believed_rate_;
  Pose slip_rate_;
  double turn_variance_ = 0;  // Of the turn that the velocity and the slip predict.

  double corrected_at_ = -HUGE_VAL;
  double trusted_from_ = 0;
  double noisy_since_ = 0;
  double noisy_until_ = -HUGE_VAL;
  double shift_variance_ = 0;  // Of a fix, along one axis.
  double yaw_variance_ = 0;
  int corrections_ = 0;
};

}  // namespace veer::navigation
