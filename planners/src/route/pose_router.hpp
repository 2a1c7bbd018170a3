#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "route/course.hpp"
#include "route/goal_place.hpp"
#include "route/plan_tap.hpp"
#include "vehicle/vehicle.hpp"

namespace veer::navigation {

// Keeps a Course from the robot to the goal, with one call of the pose planner in each step.
class PoseRouter {
 public:
  struct Settings {
    PoseOptions planning;
    Budget budget;
    double margin;
    double heading_tolerance;
    double switch_margin;
    double replan_interval;
    Sight sight{};
  };

  // `costmap` must outlive it.
  PoseRouter(const Grid& costmap, const Settings& settings);
  PoseRouter(const PoseRouter&) = delete;
  PoseRouter& operator=(const PoseRouter&) = delete;
  ~PoseRouter();

  // Drops the course and any question.
  void reset();
  // Returns the planner's answer, if it was asked in this step.
  const PosePlan* route(const Vehicle& vehicle, const Goal& goal, PlanTap* tap);
  // The robot is at rest and cannot go on. With `is_blind`, it is for not having seen the ground.
  // Returns false now and then, if new courses have not helped.
  bool retry(Point place, bool is_blind);
  void finish_leg() { course_.finish_leg(); }

  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] bool is_asking() const { return question_.has_value(); }
  // Whether the course is no use from where the robot is, so that it must wait for another.
  [[nodiscard]] bool is_lost() const { return is_lost_; }
  // Whether a stop or a tight place is so near that the robot must keep closely to the course.
  [[nodiscard]] bool needs_care() const { return needs_care_; }
  // Why the last question had no answer, if it had none.
  [[nodiscard]] Reason failure() const { return failure_; }
  [[nodiscard]] std::int64_t courses() const { return courses_; }

  void archive(Archive& archive) {
    archive(course_, question_, asked_at_, surveyed_at_, is_lost_, needs_care_, is_blind_,
            retried_at_, retries_, failure_, courses_);
  }

 private:
  struct Question {
    Pose start;
    Pose goal;
    double tolerance;
    double heading_tolerance;
    bool was_put = false;
    int answers = 0;  // That had a trajectory.
  };

  void follow(const Vehicle& vehicle, const Goal& goal);
  [[nodiscard]] bool wants_answer(const Vehicle& vehicle) const;
  [[nodiscard]] bool is_good_enough(const Vehicle& vehicle, int answers) const;
  void consider_answer(const Vehicle& vehicle, const Goal& goal);

  const Grid* costmap_;
  Settings settings_;
  std::unique_ptr<PoseSearch> search_;
  PosePlan plan_;
  Course course_;
  std::optional<Question> question_;
  double asked_at_ = -HUGE_VAL;
  double surveyed_at_ = -HUGE_VAL;
  bool is_lost_ = false;
  bool needs_care_ = false;
  bool is_blind_ = false;  // It has been stopped by ground that it had not seen.
  Point retried_at_{HUGE_VAL, HUGE_VAL};
  int retries_ = 0;
  Reason failure_ = Reason::kNone;
  std::int64_t courses_ = 0;
};

}  // namespace veer::navigation
