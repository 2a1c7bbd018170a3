// Multipath Adaptive A* (Hernández, Baier and Asín, 2014). After a search that cost C, each
// expanded cell learns the estimate C − g, and a later search stops at the first cell from which an
// earlier route is intact. When costs fall, estimates are lowered until they are consistent again,
// as in Multipath Generalized Adaptive A* (Hernández, Asín and Baier, 2015). Exact and complete.
//
// It departs in that learning and lowering wait until another search for the same goal needs them.

#include "grid/incremental/adaptive_astar.hpp"

#include <utility>
#include <vector>

#include "grid/base/grid_planner.hpp"
#include "search/cell_workspace.hpp"
#include "search/flat_space.hpp"

namespace veer {
namespace {

class AdaptiveAStar final : public GridPlanner {
 public:
  AdaptiveAStar(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options,
                    {.exact = true,
                     .complete = true,
                     .incremental = true,
                     .terrain = false,
                     .altitude = false}),
        around_(steps()),
        forward_(options.capacity),
        lowered_(options.capacity),
        fixed_(options.capacity != 0) {
    expanded_.reserve(options.capacity);
    fallen_.reserve(options.capacity);
    set_up();
    around_.touch();
    forward_.labels.touch();
    learned_.touch();
  }

 private:
  struct Aim {
    AdaptiveAStar* planner;

    [[nodiscard]] Cost estimate(Cell cell, std::size_t index) const {
      return planner->estimate(cell, index);
    }
    [[nodiscard]] bool is_goal(Cell cell, std::size_t index) const {
      planner->note(planner->expanded_, cell);
      return planner->goal_condition(cell, index);
    }
  };

  void reset() override {
    around_.reset();
    forward_.labels.resize(grid().cells().size());
    learned_.resize(grid().cells().size());
    remembers_ = false;
  }
  void read_rows(int first_row, int end_row) override { around_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) override {
    around_.apply(changes);
    for (const Change& change : changes) {
      if (remembers_ &&
          steps().straight_onto(change.after) < steps().straight_onto(change.before)) {
        note(fallen_, change.cell);
      }
    }
  }
  // Among the learned cells, a fall leaves estimates too high, and a rise may break the route that
  // the search has already chosen to end with.
  [[nodiscard]] bool search_survives(const Change& change) const override {
    if (stage_ != Stage::kSearching || reached_near(forward_.labels, grid(), change.cell)) {
      return false;
    }
    const bool fell = steps().straight_onto(change.after) < steps().straight_onto(change.before);
    return !(fell || forward_.loop.goal_key().finite()) ||
           !reached_near(learned_, grid(), change.cell);
  }

  void begin(const Request& request) override {
    if (!remembers_ || request.goal != goal_) forget();
    if (!last_cost_) expanded_.clear();
    goal_ = request.goal;
    stage_ = Stage::kLearning;
  }

  Outcome resume(Search& search) override {
    if (stage_ == Stage::kLearning) {
      if (!learned_.ready(search) || !learn(search) || !reestablish_consistency(search)) {
        return Outcome::paused();
      }
      if (lowered_.overflowed()) forget();
      forward_.labels.restart();
      stage_ = Stage::kWiping;
    }
    const Cell start = search.request().start;
    FlatSpace space(steps(), around_, forward_.labels, start, Aim{this});
    if (stage_ == Stage::kWiping) {
      if (!learned_.ready(search) || !forward_.labels.ready(search)) return Outcome::paused();
      learned_.open(grid().index_of(goal_), Cost{}, 0);
      space.start(forward_.loop);
      stage_ = Stage::kSearching;
    }
    const Progress progress = forward_.loop.run(space, search);
    if (progress != Progress::kFound) return outcome_without_route(progress);
    last_start_ = start;
    last_end_ = forward_.loop.goal().cell();
    last_cost_ = forward_.loop.goal_key();
    trace_forward(forward_.labels, grid(), start, last_end_, search.path());
    trace_back(learned_, grid(), last_end_, goal_, search.path());
    return Outcome::found(*last_cost_);
  }

  void forget() {
    learned_.restart();
    lowered_.clear();
    fallen_.clear();
    last_cost_.reset();
    remembers_ = true;
  }

  // What was learned holds only if all of it is, so a full list means starting over.
  void note(std::vector<PackedCell>& cells, Cell cell) {
    if (cells.size() >= (fixed_ ? cells.capacity() : grid().cells().size())) {
      remembers_ = false;
    } else {
      cells.emplace_back(cell);
    }
  }

  [[nodiscard]] Cost estimate(Cell cell, std::size_t index) const {
    return learned_.reached(index) ? learned_.cost(index) : steps().lower_bound(goal_ - cell);
  }

  // Whether the learned arrivals still lead from `cell` to the goal, by legal steps that add up to
  // its estimate. That route is then a cheapest one. If not, the cells walked are loosened, so no
  // walk goes over them again.
  bool goal_condition(Cell cell, const std::size_t first) {
    if (!learned_.reached(first)) return false;
    std::size_t index = first;
    while (cell != goal_ && !learned_.loose(index)) {
      const Direction step = opposite(learned_.arrival(index));
      const std::size_t next = index + around_.stride(step);
      if ((around_.at(cell, index).legal() & only(step)) == 0 ||
          learned_.cost(index) !=
              learned_.cost(next) + flat_step(steps(), step, grid().cells()[next])) {
        break;
      }
      cell = cell + kSteps[step];
      index = next;
    }
    if (cell == goal_) return true;
    learned_.loosen(index);
    for (index = first; !learned_.loose(index); index -= around_.stride(learned_.arrival(index))) {
      learned_.loosen(index);
    }
    return false;
  }

  // The next two return false if the budget ran out.
  bool learn(Search& search) {
    if (!last_cost_) return true;
    for (; !expanded_.empty(); expanded_.pop_back(), search.count_work(1)) {
      if (!search.may_work()) return false;
      const Cell cell = expanded_.back().cell();
      const std::size_t index = grid().index_of(cell);
      const Cost rest = *last_cost_ - forward_.labels.cost(index);
      if (!(estimate(cell, index) < rest)) continue;
      learned_.open(index, rest, 0);
      learned_.loosen(index);
    }
    for (Cell cell = last_end_; cell != last_start_;) {
      const Direction step = forward_.labels.arrival(grid().index_of(cell));
      cell = cell - kSteps[step];
      const std::size_t index = grid().index_of(cell);
      learned_.open(index, *last_cost_ - forward_.labels.cost(index), opposite(step));
    }
    last_cost_.reset();
    return true;
  }

  bool reestablish_consistency(Search& search) {
    for (; !fallen_.empty(); fallen_.pop_back(), search.count_work(4)) {
      if (!search.may_work()) return false;
      for_each_cell(Box::around(fallen_.back().cell(), 1), [&](Cell cell) { lower_around(cell); });
    }
    while (!lowered_.empty()) {
      if (!search.may_work()) return false;
      const auto [key, state] = lowered_.pop();
      if (key != learned_.cost(grid().index_of(state.cell()))) continue;
      search.count_expansion(state.cell());
      lower_around(state.cell());
    }
    return true;
  }

  void lower_around(Cell cell) {
    if (!steps().open(cell)) return;
    const std::size_t index = grid().index_of(cell);
    const Cost rest = estimate(cell, index);
    for_each_direction(around_.at(cell, index).legal(), [&](Direction direction) {
      const std::size_t other = index + around_.stride(direction);
      const Cost through = rest + flat_step(steps(), direction, grid().cells()[index]);
      if (!learned_.reached(other) || !(through < learned_.cost(other))) return;
      learned_.open(other, through, direction);
      if (!learned_.reached(index)) learned_.loosen(other);
      lowered_.push(through, PackedCell(cell + kSteps[direction]));
    });
  }

  enum class Stage : std::uint8_t { kLearning, kWiping, kSearching };

  Neighbourhoods around_;
  CellWorkspace forward_;
  CellLabels learned_;  // The estimate, and the way on if the cell has been on a route.
  std::vector<PackedCell> expanded_;
  std::vector<PackedCell> fallen_;
  HeapQueue<PackedCell> lowered_;
  bool fixed_;
  bool remembers_ = false;
  Stage stage_ = Stage::kLearning;
  Cell goal_;
  // The last search, until its lessons are learned.
  std::optional<Cost> last_cost_;
  Cell last_start_;
  Cell last_end_;
};

}  // namespace

std::unique_ptr<Planner> make_adaptive_astar(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<AdaptiveAStar>(grid, options);
}

}  // namespace veer
