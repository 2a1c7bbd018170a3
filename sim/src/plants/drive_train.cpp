#include "plants/drive_train.hpp"

#include <algorithm>
#include <cmath>

namespace veer {
namespace {

// Times that are sums of periods differ by rounding.
constexpr double kSameMoment = 1e-9;

// A lagging motor, or a body on soft tyres, never quite gets to 0.
bool is_standstill(Twist velocity) {
  return velocity.speed() < 1e-3 && std::abs(velocity.angular) < 2e-3;
}

}  // namespace

DriveTrain::DriveTrain(const RobotSettings& robot)
    : robot_(&robot),
      model_(robot.true_limits()),
      plant_(make_plant(robot)),
      state_{.pose = robot.start} {}

void DriveTrain::send(Twist command, double time) {
  const Velocity band = robot_->body.dead_band;
  Twist velocity = model_.clamped(command);
  if (std::abs(velocity.linear) < band.linear) velocity.linear = 0;
  if (std::abs(velocity.angular) < band.angular) velocity.angular = 0;
  if (std::abs(velocity.lateral) < band.linear) velocity.lateral = 0;
  in_transit_.push_back({time + robot_->command_delay * robot_->navigator.period, velocity});
}

void DriveTrain::advance(double time, double seconds) {
  while (!in_transit_.empty() && in_transit_.front().arrives <= time + kSameMoment) {
    asked_ = in_transit_.front().velocity;
    in_transit_.pop_front();
  }
  const BodySettings& body = robot_->body;
  const double kept = body.lag > 0 ? std::exp(-seconds / body.lag) : 0;
  lagged_ = asked_ + (lagged_ - asked_) * kept;
  state_ = plant_->advance(lagged_ * (1 - body.slip), seconds);
  state_.wheels = state_.wheels * (1 / (1 - body.slip));
}

void DriveTrain::place(Pose pose) {
  plant_->place(pose);
  state_.pose = pose;
}

double DriveTrain::next_change_after(double time) const {
  const auto next = std::ranges::find_if(
      in_transit_, [&](const SentCommand& sent) { return sent.arrives > time + kSameMoment; });
  return next == in_transit_.end() ? HUGE_VAL : next->arrives;
}

double DriveTrain::top_speed() const {
  const double radius = robot_->true_footprint().circumscribed_radius();
  const auto at_rim = [radius](Twist velocity) { return velocity.over(1).sweep(radius); };
  const double next = in_transit_.empty() ? 0 : at_rim(in_transit_.front().velocity);
  return std::max({at_rim(state_.velocity), at_rim(asked_), next});
}

bool DriveTrain::is_at_rest() const {
  return is_standstill(state_.velocity) && is_standstill(asked_) &&
         std::ranges::all_of(in_transit_, is_standstill, &SentCommand::velocity);
}

}  // namespace veer
