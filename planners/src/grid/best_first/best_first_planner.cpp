#include "grid/best_first/best_first_planner.hpp"

#include <utility>

#include "grid/best_first/flat_astar.hpp"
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
      around_(steps()),
      learned_(learn_from_map(steps(), options, greedy)),
      distance_(steps(), options.heuristic, options.heuristic_weight),
      textbook_(steps(), around_, labels_,
                {distance_, learned_.get(), options.heuristic_weight, options.tie_break, greedy},
                options.capacity) {
  // A bucket is last in, first out, which also favours depth; only a heap can order by a line.
  if (options.queue == QueueKind::kHeap || options.tie_break == TieBreak::kCross) {
    heap_.emplace(options.capacity);
  } else {
    buckets_.emplace(options.capacity);
  }
  set_up();
  labels_.touch();
  around_.touch();
}

void BestFirstPlanner::reset() {
  labels_.resize(grid().cells().size());
  around_.reset();
  if (learned_) learned_->reset();
}

void BestFirstPlanner::read_rows(int first_row, int end_row) {
  around_.read_rows(first_row, end_row);
}

void BestFirstPlanner::apply(std::span<const Change> changes) {
  around_.apply(changes);
  if (learned_) learned_->apply(changes);
}

bool BestFirstPlanner::search_survives(Cell cell) const {
  return !started_ || (!learned_ && !reached_near(labels_, grid(), cell));
}

void BestFirstPlanner::begin(const Request& /*request*/) {
  labels_.restart();
  started_ = false;
}

Outcome BestFirstPlanner::resume(Search& search) {
  if (!started_ && !(labels_.ready(search) && (!learned_ || learned_->prepare(search)))) {
    return Outcome::paused();
  }
  const bool first = !std::exchange(started_, true);
  if (heap_) return textbook_.run(*heap_, search, first);
  const bool fast = traits().exact && !learned_ && search.request().other_goals.empty() &&
                    is_flat(steps().model());
  return fast ? run_flat_astar(steps(), around_, labels_, *buckets_, distance_, search, first)
              : textbook_.run(*buckets_, search, first);
}

}  // namespace veer
