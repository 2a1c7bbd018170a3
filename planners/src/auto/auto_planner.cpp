// The default planner. For each query it picks, from the cost model, the map's cells and the
// request, never from the clock:
//   terrain, slopes or turns    A*
//   several goals               A*
//   eight moves, no graded cell jump point search
//   else                        a backward search that is kept, and detours guided by it

#include "planners/src/auto/auto_planner.hpp"

#include <utility>

#include "planners/src/auto/tree_search.hpp"
#include "planners/src/base/grid_planner.hpp"
#include "planners/src/best_first/astar.hpp"
#include "planners/src/best_first/textbook_space.hpp"
#include "planners/src/jump/jump_search.hpp"

namespace veer {
namespace {

class AutoPlanner final : public GridPlanner {
 public:
  AutoPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options,
                    {.exact = true,
                     .complete = true,
                     .incremental = true,
                     .turns = true,
                     .several_goals = true}),
        around_(steps()),
        forward_(options.capacity),
        jumps_(steps(), options),
        tree_(steps(), around_, forward_, options.capacity),
        textbook_(steps(), around_, forward_.labels,
                  {DistanceEstimate(steps(), Heuristic::kForMoves, 1)}, options.capacity) {
    set_up();
    // Only the memory that the first query will use is paid for now.
    if (can_jump()) {
      jumps_.graph().touch();
    } else {
      around_.touch();
      forward_.labels.touch();
      tree_.tree().touch();
    }
  }

 private:
  enum class Method : std::uint8_t { kJumps, kTree, kTextbook };

  void reset() override {
    around_.reset();
    forward_.labels.resize(grid().cells().size());
    jumps_.graph().reset();
    tree_.tree().reset();
  }
  void read_rows(int first_row, int end_row) override {
    around_.read_rows(first_row, end_row);
    jumps_.graph().read_rows(first_row, end_row);
  }
  void apply(std::span<const Change> changes) override {
    around_.apply(changes);
    jumps_.graph().apply(changes);
    tree_.tree().apply(changes);
  }
  [[nodiscard]] bool search_survives(Cell cell) const override {
    return method_ == Method::kTree && tree_.survives(cell);
  }

  [[nodiscard]] bool can_jump() const {
    const CostModel& model = steps().model();
    return model.moves == Moves::kEight && (model.weight == 0 || !grid().has_graded_cells());
  }

  void begin(const Request& request) override {
    if (!request.other_goals.empty()) {
      method_ = Method::kTextbook;
      forward_.labels.restart();
      textbook_started_ = false;
    } else if (can_jump()) {
      method_ = Method::kJumps;
      jumps_.begin(request);
    } else {
      method_ = Method::kTree;
      tree_.begin(request);
    }
  }

  Outcome resume(Search& search) override {
    if (method_ == Method::kJumps) {
      const Outcome outcome = jumps_.resume(search);
      if (outcome.status != Status::kGaveUp) return outcome;
      // Jump points must all be stored, where a search by cells queues only its edge.
      method_ = Method::kTree;
      tree_.begin(search.request());
    }
    if (method_ == Method::kTree) return tree_.resume(search);
    if (!forward_.labels.ready(search)) return Outcome::paused();
    return textbook_.run(forward_.loop, search, !std::exchange(textbook_started_, true));
  }

  Neighbourhoods around_;
  CellWorkspace forward_;
  JumpSearch jumps_;
  TreeSearch tree_;
  TextbookSpace textbook_;
  Method method_ = Method::kJumps;
  bool textbook_started_ = false;
};

}  // namespace

std::unique_ptr<Planner> make_auto(const Grid& grid, const PlannerOptions& options) {
  if (is_flat(options.costs)) return std::make_unique<AutoPlanner>(grid, options);
  return make_astar(grid, {.costs = options.costs, .capacity = options.capacity});
}

}  // namespace veer
