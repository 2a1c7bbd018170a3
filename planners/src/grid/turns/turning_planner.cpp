// A* over (cell, heading), which finds a cheapest route when turning has a cost. Rossi
// ("L'algorithme A*") charges a turn from the one parent of each cell, and gives up exactness; here
// each heading is a state of its own. A state is dropped if another heading could turn to it on the
// spot for no more, which is safe because turn costs obey the triangle inequality.

#include "grid/turns/turning_planner.hpp"

#include "grid/base/grid_planner.hpp"
#include "grid/best_first/map_heuristics.hpp"
#include "grid/turns/heading_space.hpp"
#include "planners/search/best_first.hpp"
#include "search/bucket_queue.hpp"

namespace veer {
namespace {

template <template <class> class Queue>
class TurningPlanner final : public GridPlanner {
 public:
  TurningPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options,
                    {.exact = is_admissible(options),
                     .complete = true,
                     .turns = true,
                     .several_goals = true}),
        around_(steps()),
        learned_(make_map_heuristic(steps(), options)),
        space_(steps(), around_, labels_,
               Guide({DistanceEstimate(steps(), options.heuristic, options.heuristic_weight),
                      learned_.get(), options.heuristic_weight, options.tie_break},
                     options.capacity)),
        loop_(options.capacity) {
    set_up();
    labels_.touch();
    around_.touch();
  }

 private:
  void reset() override {
    labels_.resize(grid().cells().size() * kDirections);
    around_.reset();
    if (learned_) learned_->reset();
  }
  void read_rows(int first_row, int end_row) override { around_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) override {
    around_.apply(changes);
    if (learned_) learned_->apply(changes);
  }
  [[nodiscard]] bool search_survives(const Change& change) const override {
    return !learned_ && !(started_ && space_.reached_near(change.cell));
  }

  void begin(const Request& /*request*/) override {
    labels_.restart();
    started_ = false;
  }
  Outcome resume(Search& search) override {
    if (!started_) {
      if (!labels_.ready(search) || (learned_ && !learned_->prepare(search))) {
        return Outcome::paused();
      }
      space_.start(search.request(), loop_.restart());
      started_ = true;
    }
    const Progress progress = loop_.run(space_, search);
    if (progress == Progress::kExhausted && space_.overflowed()) {
      return Outcome::gave_up(Reason::kCapacity);
    }
    if (progress != Progress::kFound) return outcome_without_route(progress);
    space_.write_path(loop_.goal(), search.path());
    // An inexact search may have improved a state of the route without passing that on.
    return Outcome::found(steps().along(search.path(), search.request().heading));
  }

  Neighbourhoods around_;
  CellLabels labels_;
  std::unique_ptr<MapHeuristic> learned_;
  HeadingSpace space_;
  BestFirst<Facing, Queue> loop_;
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Planner> make_turning_planner(const Grid& grid, const PlannerOptions& options) {
  if (options.queue == QueueKind::kHeap || options.tie_break == TieBreak::kCross) {
    return std::make_unique<TurningPlanner<HeapQueue>>(grid, options);
  }
  return std::make_unique<TurningPlanner<BucketQueue>>(grid, options);
}

}  // namespace veer
