#include "plants/kinematic_plant.hpp"

#include <algorithm>

#include "core/plane.hpp"
#include "planners/vehicle/motion_model.hpp"

namespace veer {
namespace {

DriveLimits limits_with_grip(const RobotSettings& robot) {
  constexpr double kGravity = 9.81;
  DriveLimits limits = robot.true_limits();
  if (const std::optional<double> friction = robot.body.friction) {
    limits.acceleration = std::min(limits.acceleration, *friction * kGravity);
  }
  return limits;
}

class KinematicPlant final : public Plant {
 public:
  explicit KinematicPlant(const RobotSettings& robot)
      : model_(limits_with_grip(robot)), motion_{robot.start, {}} {}

  BodyState advance(Twist wanted, double seconds) override {
    motion_ = model_.driven(motion_, wanted, seconds);
    motion_.pose.yaw = wrapped(motion_.pose.yaw);
    return {.pose = motion_.pose, .velocity = motion_.velocity, .wheels = motion_.velocity};
  }
  void place(Pose pose) override { motion_.pose = pose; }

 private:
  MotionModel model_;
  Motion motion_;
};

}  // namespace

std::unique_ptr<Plant> make_kinematic_plant(const RobotSettings& robot) {
  return std::make_unique<KinematicPlant>(robot);
}

}  // namespace veer
