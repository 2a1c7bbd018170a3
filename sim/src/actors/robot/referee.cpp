#include "actors/robot/referee.hpp"

#include <algorithm>
#include <utility>

#include "core/plane.hpp"

namespace veer {

std::optional<Ending> Referee::judge(double time, Pose pose, bool at_rest, DriveCommand command) {
  note_command(time, command.velocity().linear);
  note_waypoints(time, pose);
  const bool gives_up = runs_out_of_patience(time, command.status());
  if (!at_rest || command.velocity() != Velocity{} || command.lateral_velocity() != 0)
    return std::nullopt;
  if (command.status() == DriveStatus::kArrived) return arrival_at(pose);
  if (command.status() != DriveStatus::kStuck && !gives_up) return std::nullopt;
  const DriveReason reason = command.reason();
  const bool is_proved = command.status() == DriveStatus::kNoRoute &&
                         (reason == DriveReason::kStartBlocked ||
                          reason == DriveReason::kGoalBlocked || reason == DriveReason::kWalledOff);
  return Ending{is_proved ? RunOutcome::kUnreachable : RunOutcome::kStuck,
                reason == DriveReason::kNone ? name_of(command.status()) : name_of(reason)};
}

// Before its first step, the robot has stood still.
void Referee::note_command(double time, double speed) {
  const double seconds = commanded_at_ ? time - *commanded_at_ : robot_->navigator.period;
  commanded_at_ = time;
  const double acceleration = (speed - std::exchange(speed_, speed)) / seconds;
  const double jerk = (acceleration - std::exchange(acceleration_, acceleration)) / seconds;
  peak_jerk_ = std::max(peak_jerk_, std::abs(jerk));
}

void Referee::note_waypoints(double time, Pose pose) {
  constexpr double kRounding = 1e-6;
  const Point from = std::exchange(before_, pose.position());
  for (; waypoints_visited_ < robot_->waypoints.size(); ++waypoints_visited_) {
    const Waypoint& waypoint = robot_->waypoints[waypoints_visited_];
    const Point nearest = nearest_on_segment(waypoint.position, from, pose.position());
    const double tolerance = waypoint.tolerance.value_or(robot_->navigator.goal_tolerance);
    if (norm(nearest - waypoint.position) > tolerance || !faces(waypoint.heading, pose)) {
      at_waypoint_since_.reset();
      return;
    }
    if (!at_waypoint_since_) at_waypoint_since_ = time;
    if (time - *at_waypoint_since_ + kRounding < waypoint.wait) return;
    at_waypoint_since_.reset();
  }
}

bool Referee::faces(std::optional<double> heading, Pose pose) const {
  return !heading || std::abs(wrapped(*heading - pose.yaw)) <= robot_->navigator.heading_tolerance;
}

Ending Referee::arrival_at(Pose pose) const {
  if (norm(pose.position() - robot_->goal) > robot_->navigator.goal_tolerance) {
    return {RunOutcome::kStuck, "missed_goal"};
  }
  if (!faces(robot_->goal_heading, pose)) return {RunOutcome::kStuck, "missed_heading"};
  if (waypoints_visited_ < robot_->waypoints.size()) return {RunOutcome::kStuck, "missed_waypoint"};
  return {RunOutcome::kReached};
}

// A search that is still pending is making progress, so it neither counts nor ends a wait.
bool Referee::runs_out_of_patience(double time, DriveStatus status) {
  constexpr double kRounding = 1e-9;
  if (status != DriveStatus::kNoRoute && status != DriveStatus::kStopped) {
    if (status != DriveStatus::kPlanning) steps_halted_ = 0;
    return false;
  }
  if (++steps_halted_ == 1) halted_since_ = time;
  return robot_->patience ? steps_halted_ >= *robot_->patience
                          : time - halted_since_ + kRounding >= robot_->navigator.patience;
}

}  // namespace veer
