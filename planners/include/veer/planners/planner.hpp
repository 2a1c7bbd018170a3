#pragma once

#include <veer/core/grid.hpp>
#include <veer/core/step_costs.hpp>
#include <veer/planners/options.hpp>
#include <veer/planners/plan.hpp>
#include <veer/planners/request.hpp>
#include <veer/planners/search.hpp>

namespace veer {

/// What a planner guarantees and supports. The conformance suite holds it to each claim.
struct Traits {
  bool exact = false;        ///< Every route that is not provisional is a cheapest one.
  bool complete = false;     ///< It finds a route or proves that there is none.
  bool incremental = false;  ///< After a change it repairs its last search.
  /// It weighs graded cells. One that does not accepts only CostModel::weight 0, or else maps with
  /// no graded cell, and answers Reason::kUnsupported while there is one.
  bool graded = true;
  bool all_moves = true;       ///< It takes every move model, not only Moves::kEight.
  bool terrain = true;         ///< It takes CostModel::terrain.
  bool altitude = true;        ///< It takes CostModel::climb and descent.
  bool turns = false;          ///< It takes CostModel::turn_penalty.
  bool several_goals = false;  ///< It takes Request::other_goals.
  bool limits = false;         ///< It takes PlannerOptions::limits.
};

/// Finds routes on one grid, and follows that grid's changes by itself.
///
/// One thread at a time may use a planner, and plan() counts as reading the grid. Planners share
/// nothing, so several may run at once on a grid that nobody is writing.
class Planner {
 public:
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;
  virtual ~Planner() = default;

  /// Catches up with the grid and answers `request`. The start, the goal and the map may all have
  /// changed since the last call. Returns plan.status().
  Status plan(const Request& request, Plan& plan);

  /// The claims that hold with the options that this planner was given.
  [[nodiscard]] const Traits& traits() const { return traits_; }
  [[nodiscard]] const Grid& grid() const { return steps_.grid(); }
  /// Its cost model, applied to grid().
  [[nodiscard]] const StepCosts& steps() const { return steps_; }

 protected:
  /// Throws Error if `options` are out of range or need what `traits` does not support.
  Planner(const Grid& grid, const PlannerOptions& options, const Traits& traits);

 private:
  friend class ProvisionalPlanner;

  /// The algorithm. The start and at least one goal are open, and the start is not a goal.
  /// Follow the grid with a ChangeCursor: some calls are answered without coming here.
  virtual Outcome answer(Search& search) = 0;

  Outcome validate_and_answer(Search& search);

  StepCosts steps_;
  Traits traits_;
};

}  // namespace veer
