#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <veer/planners/navigator.hpp>

#include "route/failed_gaps.hpp"
#include "route/goal_place.hpp"
#include "route/plan_tap.hpp"
#include "route/pose_router.hpp"
#include "route/route.hpp"
#include "vehicle/vehicle.hpp"

namespace veer::navigation {

// Keeps a smooth route from the robot to the goal, with one call of the planner in each step.
//
// The planner is asked for provisional answers, so no stream of changes can starve a search on a
// budget. Meanwhile the robot follows what is open of its route. A car's route, and any other's
// when its body needs it, is the line of a course that the pose planner made.
class Router {
 public:
  struct Settings {
    PlannerOptions planning;
    Budget budget;
    double margin;
    double switch_margin;
    double replan_interval;
    double inflated_by;  // The inflation's robot radius.
  };

  // `inflated` must outlive it, or be replaced by follow().
  Router(const Grid& inflated, const Settings& settings, const Registry::Factory& factory);

  void follow(const Grid& inflated, double inflated_by);
  // Without settings, it never plans poses. Allocates.
  void plan_poses_with(const std::optional<PoseRouter::Settings>& settings);
  // Brings the costmap up to date. Call it in every step.
  void catch_up(double time);
  void route(const Vehicle& vehicle, const Goal& goal);

  // Drops the route and any pending search.
  void reset();
  // Keeps the route until there is one to the new goal.
  void goal_changed();
  // The robot could not pass `place`, so routes go another way if there is one.
  void avoid(Point place, double radius, double time);
  void forget_failures() { gaps_.forget(); }
  [[nodiscard]] FailedGaps& gaps() { return gaps_; }

  [[nodiscard]] const Route& route() const { return route_; }
  // Null unless the route is a course.
  [[nodiscard]] PoseRouter* by_poses() const {
    return poses_ && !poses_->course().empty() ? poses_.get() : nullptr;
  }
  [[nodiscard]] Survey survey() const { return survey_; }
  // Whether the route is open, and leads to the present goal.
  [[nodiscard]] bool is_usable() const { return survey_.open() && !outdated_; }
  // Why the last search found nothing; kNone if it found a route.
  [[nodiscard]] DriveReason failure() const { return failure_; }
  [[nodiscard]] const CostSurface& surface() const { return surface_; }
  [[nodiscard]] double inflated_by() const { return settings_.inflated_by; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] Navigator::Statistics statistics() const { return statistics_; }

  // `tap` must outlive it.
  void tap_planner(PlanTap& tap) { tap_ = &tap; }
  void archive(Archive& archive);

 private:
  struct Destination {
    Cell end;
    Point place;
  };

  // The furthest that an open cell is looked for from an inscribed one.
  [[nodiscard]] double escape() const { return 2 * (inflated_by() + surface_.resolution()); }
  [[nodiscard]] bool is_on(const Route& route, Point position) const;
  [[nodiscard]] double turning_cost(const Route& route, const Vehicle& vehicle) const;
  void route_on_grid(const Vehicle& vehicle, const Goal& goal);
  [[nodiscard]] bool wants_poses(const Vehicle& vehicle, const Goal& goal);
  void route_by_poses(const Vehicle& vehicle, const Goal& goal);
  void take_line_of(const Course& course);
  void choose_destination(const Body& body, const Goal& goal);
  void search(const Vehicle& vehicle);
  bool draw_candidate(Point from, const Destination& to);
  void consider_candidate(const Vehicle& vehicle);
  void refuse(Point point, DriveReason reason);
  void fail(DriveReason reason);

  Settings settings_;
  FailedGaps gaps_;
  CostSurface surface_;
  std::unique_ptr<Planner> planner_;
  PlanTap* tap_ = nullptr;
  Plan plan_;
  std::optional<Destination> pending_;
  Revision seen_revision_ = 0;
  bool map_changed_ = true;  // Since the last question.
  double asked_at_ = -HUGE_VAL;
  std::vector<Point> corners_;
  Route route_;
  Route candidate_;
  Survey survey_;
  bool outdated_ = false;  // The route leads to an earlier goal.
  DriveReason failure_ = DriveReason::kNone;
  Navigator::Statistics statistics_;
  std::unique_ptr<PoseRouter> poses_;
  double looked_at_body_ = -HUGE_VAL;  // When it last saw whether that needs poses.
  double between_looks_ = 0;
};

}  // namespace veer::navigation
