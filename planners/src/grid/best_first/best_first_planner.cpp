#include "grid/best_first/best_first_planner.hpp"

#include <utility>

#include "grid/best_first/map_heuristics.hpp"
#include "grid/best_first/trap_penalty.hpp"

namespace veer {
namespace {

std::unique_ptr<MapHeuristic> learn_from_map(const StepCosts& steps, const PlannerOptions& options,
                                             bool greedy) {
  std::unique_ptr<MapHeuristic> learned = make_map_heuristic(steps, options);
  if (!greedy || !options.mark_traps) return learned;
  return with_trap_penalty(std::move(learned), steps, options);
}

}  // namespace

BestFirstPlanner::BestFirstPlanner(const Grid& grid, const PlannerOptions& options, bool greedy)
    : GridPlanner(grid, options,
                  {.exact = !greedy && is_admissible(options),
                   .complete = true,
                   .turns = !greedy,
                   .several_goals = true}),
      learned_(learn_from_map(steps(), options, greedy)),
      cells_(steps(),
             {DistanceEstimate(steps(), options.heuristic, options.heuristic_weight),
              learned_.get(), options.heuristic_weight, options.tie_break, greedy},
             traits().exact, options.queue, options.capacity) {
  set_up();
  cells_.touch();
}

void BestFirstPlanner::reset() {
  cells_.reset();
  if (learned_) learned_->reset();
}

void BestFirstPlanner::read_rows(int first_row, int end_row) {
  cells_.read_rows(first_row, end_row);
}

void BestFirstPlanner::apply(std::span<const Change> changes) {
  cells_.apply(changes);
  if (learned_) learned_->apply(changes);
}

bool BestFirstPlanner::search_survives(const Change& change) const {
  return !learned_ && !cells_.reached_near(change.cell);
}

void BestFirstPlanner::begin(const Request& /*request*/) { cells_.begin(); }

Outcome BestFirstPlanner::resume(Search& search) {
  if (learned_ && !cells_.started() && !learned_->prepare(search)) return Outcome::paused();
  return cells_.answer(search);
}

}  // namespace veer
