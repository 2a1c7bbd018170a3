#pragma once

#include <optional>

#include <veer/planners/navigator.hpp>

#include "config/scenario/robot_settings.hpp"
#include "run/result.hpp"

namespace veer {

// Judges one robot's journey by where it truly went. It never tells the Navigator anything.
class Referee {
 public:
  // `robot` must outlive it.
  explicit Referee(const RobotSettings& robot) : robot_(&robot), before_(robot.start.position()) {}

  // Call it at each step, with the true pose. Returns how the journey ends, if it does now.
  std::optional<Ending> judge(double time, Pose pose, bool at_rest, DriveCommand command);
  // m/s³, of the commanded speed.
  [[nodiscard]] double peak_jerk() const { return peak_jerk_; }

 private:
  void note_command(double time, double speed);
  void note_waypoints(double time, Pose pose);
  [[nodiscard]] bool faces(std::optional<double> heading, Pose pose) const;
  [[nodiscard]] Ending arrival_at(Pose pose) const;
  [[nodiscard]] bool runs_out_of_patience(double time, DriveStatus status);

  const RobotSettings* robot_;
  Point before_;  // Where it was at the last step.
  std::size_t waypoints_visited_ = 0;
  std::optional<double> at_waypoint_since_;
  int steps_halted_ = 0;
  double halted_since_ = 0;
  std::optional<double> commanded_at_;
  double speed_ = 0;
  double acceleration_ = 0;
  double peak_jerk_ = 0;
};

}  // namespace veer
