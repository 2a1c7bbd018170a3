#pragma once

#include <span>

#include <veer/planners/planner.hpp>

#include "core/archive.hpp"
#include "pose/pose_call.hpp"

namespace veer {

// Fills a Plan with an answer that a planner gave at another time.
struct PlanAccess {
  static void assign(Plan& plan, Outcome outcome, bool provisional, std::span<const Cell> corners,
                     std::int64_t expansions, double resolution) {
    plan.status_ = outcome.status;
    plan.reason_ = outcome.reason;
    plan.cost_ = outcome.cost;
    plan.provisional_ = provisional;
    plan.expansions_ = expansions;
    plan.resolution_ = resolution;
    plan.path_.clear();
    for (const Cell corner : corners) plan.path_.extend_to(corner);
  }

  // The pose planner's answer, with the cells that its trajectory passes.
  static void assign(Plan& plan, const PosePlan& answer, const Frame& frame) {
    const Cost cost = Cost::of_cells(answer.cost() / frame.resolution());
    assign(plan, {answer.status(), answer.reason(), cost}, false, {}, answer.expansions(),
           frame.resolution());
    for (const Pose pose : answer.trajectory().poses())
      plan.path_.extend_to(frame.cell_at(pose.position()));
  }

  // What a step reads of an earlier step's answer.
  static void archive(Plan& plan, Archive& archive) {
    archive(plan.status_, plan.reason_, plan.provisional_);
  }
};

namespace navigation {

// Stands between the Router and its planners, to record the answers or to give recorded ones.
class PlanTap {
 public:
  virtual ~PlanTap() = default;
  virtual Status plan(Planner& planner, const Request& request, Plan& plan) = 0;
  virtual Status plan(PoseSearch& search, const PoseRequest& request, const PoseExtras& extras,
                      PosePlan& plan) = 0;
};

}  // namespace navigation
}  // namespace veer
