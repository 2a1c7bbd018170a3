#include "route/course.hpp"

#include <algorithm>

#include "route/map_gap.hpp"

namespace veer::navigation {

Course::Course(std::size_t capacity) {
  poses_.reserve(capacity);
  marks_.reserve(capacity);
}

void Course::clear() {
  poses_.clear();
  marks_.clear();
  next_ = leg_end_ = 0;
  along_ = 0;
  cut_at_ = HUGE_VAL;
}

void Course::assign(const Trajectory& trajectory, const Body& body) {
  clear();
  poses_.assign(trajectory.poses().begin(), trajectory.poses().end());
  double along = 0;
  for (std::size_t i = 0; i < poses_.size(); ++i) {
    const Gear gear = trajectory.gears()[i];
    const Arc arc = arc_between(poses_[i > 0 ? i - 1 : 0], poses_[i]);
    along += gear == Gear::kSpin ? std::abs(arc.turn) * std::max(body.radius(), 0.1) : arc.length();
    marks_.push_back({gear, along});
  }
  finish_leg();
}

bool Course::leg_goes_on_past(std::size_t index) const {
  if (index + 1 == poses_.size() || marks_[index + 1].gear != marks_[index].gear) return false;
  const Arc in = arc_between(poses_[index - 1], poses_[index]);
  const Arc out = arc_between(poses_[index], poses_[index + 1]);
  if (marks_[index].gear == Gear::kSpin) return in.turn * out.turn >= 0;
  return dot({in.distance, in.sideways}, {out.distance, out.sideways}) >=
         0.85 * in.length() * out.length();
}

void Course::finish_leg() {
  along_ = marks_[leg_end_].along;
  next_ = leg_end_ + 1;
  if (is_finished()) return;
  for (leg_end_ = next_; leg_goes_on_past(leg_end_);) ++leg_end_;
}

void Course::advance_to(Pose pose) {
  for (; !is_finished(); ++next_) {
    const Pose from = poses_[next_ - 1];
    const Pose to = poses_[next_];
    const Point span = to.position() - from.position();
    const double part = gear() == Gear::kSpin
                            ? wrapped(pose.yaw - from.yaw) / wrapped(to.yaw - from.yaw)
                            : dot(pose.position() - from.position(), span) / dot(span, span);
    const double first = marks_[next_ - 1].along;
    along_ = first + (part < 1 ? std::max(part, 0.0) : 1) * (marks_[next_].along - first);
    if (part < 1 || next_ == leg_end_) return;
  }
}

Pose Course::pose_at(double distance) const {
  const double along = along_ + distance;
  if (is_finished() || along >= marks_[leg_end_].along) return poses_[leg_end_];
  std::size_t i = next_;
  while (marks_[i].along <= along) ++i;
  const double part = (along - marks_[i - 1].along) / (marks_[i].along - marks_[i - 1].along);
  const Pose from = poses_[i - 1];
  const Point at = from.position() + (poses_[i].position() - from.position()) * part;
  return {at.x, at.y, from.yaw + wrapped(poses_[i].yaw - from.yaw) * part};
}

// Near the robot the whole footprint counts, and further on only its origin. What the robot is
// already too near to does not cut it.
void Course::survey(const Grid& costmap, const Body& body, double margin) {
  const auto gap_at = [&](Pose pose) {
    return gap_on_map(costmap, body, pose.position(), pose.yaw, kRoomy);
  };
  const double needed = std::min(margin / 2, gap_at(pose_at(0)) - costmap.frame().resolution() / 4);
  cut_at_ = HUGE_VAL;
  for (std::size_t i = next_; i < poses_.size() && !is_cut(); ++i) {
    Mark& mark = marks_[i];
    if (mark.along - along_ < kSurveyed) {
      mark.gap = (i - next_) % 2 == 0 ? gap_at(poses_[i]) : marks_[i - 1].gap;
    }
    if (mark.gap < needed || costmap.at(costmap.frame().cell_at(poses_[i].position())) == kLethal) {
      cut_at_ = marks_[i - 1].along;
    }
  }
}

}  // namespace veer::navigation
