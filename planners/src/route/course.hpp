#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <veer/core/grid.hpp>

#include "core/archive.hpp"
#include "planners/vehicle/arc.hpp"
#include "vehicle/body.hpp"

namespace veer::navigation {

// A trajectory, and how far along it the robot is. It is driven a leg at a time, with a stop after
// each. Distances are along the ground, or in a spin, at the outline.
class Course {
 public:
  // Gaps are measured up to this, and this far ahead.
  static constexpr double kRoomy = 0.2;
  static constexpr double kSurveyed = 6;

  struct Mark {
    Gear gear;     // In which it is reached.
    double along;  // From the first pose.
    double gap = kRoomy;
  };

  struct Ahead {
    double distance;
    double yaw;
    double curvature;
    double gap;
  };

  explicit Course(std::size_t capacity);

  void clear();
  void assign(const Trajectory& trajectory, const Body& body);
  // Moves on to the place of this leg that is nearest to `pose`.
  void advance_to(Pose pose);
  void finish_leg();
  // Measures the gaps ahead, and finds where the course is first cut.
  void survey(const Grid& costmap, const Body& body, double margin);

  [[nodiscard]] bool empty() const { return poses_.empty(); }
  // The rest need a course.
  [[nodiscard]] bool is_finished() const { return next_ == poses_.size(); }
  [[nodiscard]] bool is_last_leg() const { return leg_end_ + 1 == poses_.size(); }
  [[nodiscard]] bool is_cut() const { return cut_at_ < HUGE_VAL; }
  [[nodiscard]] Gear gear() const { return marks_[leg_end_].gear; }
  [[nodiscard]] double left_of_leg() const { return marks_[leg_end_].along - along_; }
  [[nodiscard]] double left_open() const { return std::max(0.0, cut_at_ - along_); }
  // Where the robot should be after `distance` more, or at the end of the leg.
  [[nodiscard]] Pose pose_at(double distance) const;
  // Those that are still to come.
  [[nodiscard]] std::span<const Pose> poses() const { return std::span(poses_).subspan(next_); }
  // Calls `visit(Ahead)` for each pose of this leg within `horizon`.
  template <class Visit>
  void look_ahead(double horizon, Visit&& visit) const {
    for (std::size_t i = next_; i <= leg_end_ && marks_[i - 1].along - along_ < horizon; ++i) {
      const double length = marks_[i].along - marks_[i - 1].along;
      const double turn = wrapped(poses_[i].yaw - poses_[i - 1].yaw);
      visit(Ahead{std::max(0.0, marks_[i - 1].along - along_), poses_[i].yaw,
                  length > 0 ? turn / length : 0, marks_[i].gap});
    }
  }

  void archive(Archive& archive) { archive(poses_, marks_, next_, leg_end_, along_, cut_at_); }

 private:
  [[nodiscard]] bool leg_goes_on_past(std::size_t index) const;

  std::vector<Pose> poses_;
  std::vector<Mark> marks_;
  std::size_t next_ = 0;  // The first pose that is still to come.
  std::size_t leg_end_ = 0;
  double along_ = 0;
  double cut_at_ = HUGE_VAL;
};

}  // namespace veer::navigation
