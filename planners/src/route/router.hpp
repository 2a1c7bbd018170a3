#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <veer/planners/navigator.hpp>

#include "perception/grid_mirror.hpp"
#include "route/route.hpp"

namespace veer::navigation {

// Keeps a smooth route from the robot to the goal, with one call of the planner in each step.
//
// The planner has a copy of the costmap. While a search is pending, that copy and the request are
// held still, so no stream of changes can starve it. Its answer is then judged on the live costmap.
class Router {
 public:
  // `costmap` and `options` must outlive it.
  Router(const Grid& costmap, const NavigatorOptions& options, const Registry::Factory& factory);

  // Drops the route and any pending search.
  void reset();
  // Keeps the route until there is one to the new goal.
  void goal_changed();
  void update(Pose pose, Point goal, double time);

  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] Survey survey() const { return survey_; }
  // Why the last search found nothing; kNone if it found a route.
  [[nodiscard]] DriveReason failure() const { return failure_; }
  [[nodiscard]] const CostSurface& surface() const { return surface_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] Navigator::Statistics statistics() const { return statistics_; }

 private:
  struct Question {
    Request request;
    Point from;
    Point to;
  };

  [[nodiscard]] bool is_usable() const { return survey_.open() && !outdated_; }
  [[nodiscard]] bool is_on(const Route& route, Point position) const;
  [[nodiscard]] double turning_cost(const Route& route, Pose pose) const;
  void ask(Point position, Point goal);
  void search(Pose pose);
  bool draw_candidate(const Question& question);
  void consider_candidate(Pose pose, double moved);
  void fail(DriveReason reason);

  const NavigatorOptions& options_;
  CostSurface surface_;
  GridMirror held_;
  std::unique_ptr<Planner> planner_;
  double escape_;  // The furthest that an open cell is looked for from an inscribed one.
  Plan plan_;
  std::optional<Question> pending_;
  double asked_at_ = -HUGE_VAL;
  std::vector<Point> corners_;
  Route route_;
  Route candidate_;
  Survey survey_;
  bool outdated_ = false;  // The route leads to an earlier goal.
  DriveReason failure_ = DriveReason::kNone;
  Navigator::Statistics statistics_;
};

}  // namespace veer::navigation
