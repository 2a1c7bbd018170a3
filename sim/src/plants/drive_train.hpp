#pragma once

#include <deque>

#include "planners/vehicle/motion_model.hpp"
#include "plants/plant.hpp"

namespace veer {

// All that lies between a command and the ground: the delay, the top speeds, the dead band, the
// motors' lag and the slip, and then a Plant.
class DriveTrain {
 public:
  // `robot` must outlive it. Throws as make_plant() does.
  explicit DriveTrain(const RobotSettings& robot);

  // It holds until the next one gets to the motors.
  void send(Twist command, double time);
  // From `time`, for some milliseconds.
  void advance(double time, double seconds);
  void place(Pose pose);

  // Its `wheels` are what the encoders report.
  [[nodiscard]] const BodyState& state() const { return state_; }
  // When the next command gets to the motors, if that is after `time`; else infinite.
  [[nodiscard]] double next_change_after(double time) const;
  // No point of the body can be faster than this in the next few milliseconds.
  [[nodiscard]] double top_speed() const;
  // It stands, and no command on its way will move it.
  [[nodiscard]] bool is_at_rest() const;

 private:
  struct SentCommand {
    double arrives;
    Twist velocity;
  };

  const RobotSettings* robot_;
  MotionModel model_;
  std::unique_ptr<Plant> plant_;
  std::deque<SentCommand> in_transit_;
  Twist asked_;   // Of the motors.
  Twist lagged_;  // What they have got to.
  BodyState state_;
};

}  // namespace veer
