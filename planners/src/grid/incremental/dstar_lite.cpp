// D* Lite (Koenig and Likhachev, 2002), in the optimised form of the paper. It searches from the
// goal, and after changes repairs only the costs that bear on the route. Exact and complete.
//
// It departs from the paper in four ways:
// - A key is one number. Cells whose cost rose come a little early instead of winning ties, so
//   other ties go to the cell nearest the start, and open ground is not flooded.
// - The queue is only nearly in order, and out-of-date entries are skipped, not removed.
// - Among cells of one cost, a settled cell offers itself only to those that canonical ordering
//   leaves. That depends on its successor and its neighbours, so it offers again if either changes.
// - A repair that has cost more than the whole search is dropped for a fresh one.

#include "grid/incremental/dstar_lite.hpp"

#include <algorithm>
#include <utility>

#include "grid/base/grid_planner.hpp"
#include "planners/search/packed_cell.hpp"
#include "search/bucket_queue.hpp"
#include "search/cell_labels.hpp"
#include "search/flat_space.hpp"

namespace veer {
namespace {

class DStarLite final : public GridPlanner {
 public:
  DStarLite(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options, {.exact = true, .complete = true, .incremental = true}),
        around_(steps()),
        open_(options.capacity, kBucketBits),
        flat_(is_flat(options.costs)) {
    set_up();
    around_.touch();
    rhs_.touch();
    old_g_.touch();
  }

 private:
  static constexpr int kBucketBits = 18;
  static constexpr Cost kRaiseLead{std::int64_t{1} << kBucketBits};
  static constexpr Cost kUnreachable = CellLabels::kLargest;

  static constexpr Cost kSafelyCheap{kUnreachable.units() /
                                     2};  // No flat step from here overflows.

  // In expansions of a first search.
  static constexpr std::int64_t kWorkPerChange = 8;
  static constexpr std::int64_t kWorkPerRaise = 4;

  // kFirst is a search that has not yet answered; only a later one is a repair.
  enum class Phase : std::uint8_t { kNone, kWiping, kFirst, kRepairing };

  void reset() override {
    phase_ = Phase::kNone;
    around_.reset();
    rhs_.resize(grid().cells().size());
    old_g_.resize(grid().cells().size());
  }
  void read_rows(int first_row, int end_row) override { around_.read_rows(first_row, end_row); }
  [[nodiscard]] bool search_survives(const Change& /*change*/) const override { return true; }

  void apply(std::span<const Change> changes) override {
    around_.apply(changes);
    if (phase_ != Phase::kFirst && phase_ != Phase::kRepairing) return;
    for (const Change& change : changes) {
      const Cost before = steps().straight_onto(change.before);
      const Cost after = steps().straight_onto(change.after);
      if (before != after) note_change(change.cell, after < before);
    }
  }

  void begin(const Request& request) override {
    if (request.goal != goal_) phase_ = Phase::kNone;
    key_modifier_ += steps().lower_bound(request.start - start_);
    start_ = request.start;
    goal_ = request.goal;
  }

  Outcome resume(Search& search) override {
    for (;;) {
      if (!initialize(search)) return Outcome::paused();
      if (!compute_shortest_path(search)) return Outcome::paused();
      if (!spoiled()) break;
      if (std::exchange(phase_, Phase::kNone) == Phase::kFirst) {
        return Outcome::gave_up(Reason::kCapacity);
      }
    }
    phase_ = Phase::kRepairing;
    repair_work_ = 0;
    const Cost cost = rhs(grid().index_of(start_));
    if (cost == kUnreachable) return Outcome::walled_off();
    trace_back(rhs_, grid(), start_, goal_, search.path());
    return Outcome::found(cost);
  }

  // False if the budget ran out.
  bool initialize(Search& search) {
    if (phase_ == Phase::kNone) {
      rhs_.restart();
      phase_ = Phase::kWiping;
    }
    if (phase_ != Phase::kWiping) return true;
    if (!rhs_.ready(search)) return false;
    phase_ = Phase::kFirst;
    key_modifier_ = {};
    reached_ = 0;
    too_dear_ = false;
    open_.clear(steps().lower_bound(goal_ - start_) - kRaiseLead);
    update_vertex(goal_, grid().index_of(goal_), Cost{}, 0);
    return true;
  }

  [[nodiscard]] bool spoiled() const {
    constexpr std::int64_t kSmallRepair = 256;
    return open_.overflowed() || too_dear_ ||
           (phase_ == Phase::kRepairing && repair_work_ > reached_ + kSmallRepair);
  }

  // False if the budget ran out.
  bool compute_shortest_path(Search& search) {
    const std::size_t start = grid().index_of(start_);
    while (!spoiled() && open_.may_hold_below(start_key(start))) {
      if (!search.may_work()) return false;
      const auto [old_key, state] = open_.pop();
      const Cell cell = state.cell();
      const std::size_t index = grid().index_of(cell);
      const Cost best = rhs_.cost(index);
      const Cost settled = g(index);
      if (rhs_.closed(index) || (best == kUnreachable && settled == kUnreachable)) {
        search.count_work(1);
        continue;
      }
      if (const Cost key = calculate_key(cell, settled, best); old_key < key) {
        open_.push(key, state);
        search.count_work(1);
        continue;
      }
      search.count_expansion(cell);
      repair_work_ += settled < best ? kWorkPerRaise : 1;
      settled < best ? raise(cell, index) : lower(cell, index, best);
    }
    return true;
  }

  [[nodiscard]] Cost start_key(std::size_t start) const {
    const Cost cost = rhs(start);
    return cost == kUnreachable ? Cost::infinite() : cost + key_modifier_;
  }

  [[nodiscard]] Cost calculate_key(Cell cell, Cost settled, Cost best) const {
    return (settled < best ? settled - kRaiseLead : best) + steps().lower_bound(cell - start_) +
           key_modifier_;
  }

  // `toward` is the step from the successor that gives `best` to this cell.
  [[gnu::always_inline]] void update_vertex(Cell cell, std::size_t index, Cost best,
                                            Direction toward) {
    const Cost settled = g(index);
    reached_ += rhs_.reached(index) ? 0 : 1;
    rhs_.open(index, best, toward);
    if (settled != kUnreachable) {
      old_g_[index] = settled;
      rhs_.loosen(index);
    }
    if (std::min(settled, best) != kUnreachable) {
      open_.push(calculate_key(cell, settled, best), PackedCell(cell));
    }
  }

  // Settles a cell whose cost has not risen, and offers that cost to its predecessors.
  [[gnu::always_inline]] void lower(Cell cell, std::size_t index, Cost cost) {
    rhs_.close(index);
    const Neighbourhood around = around_.at(cell, index);
    const auto offer_to = [&](Direction direction) {
      return cost + step_cost(cell + kSteps[direction], cell, index, direction);
    };
    unsigned tried = cell == goal_ ? around.legal() : around.successors(rhs_.arrival(index));
    if (tried == kAllDirections && flat_ && cost < kSafelyCheap)
      tried = improving_steps(around_, rhs_, index, offer_to);
    for_each_direction(tried, [&](Direction direction) {
      const std::size_t other = index + around_.stride(direction);
      const Cost offer = offer_to(direction);
      if (!(offer < kUnreachable)) {
        too_dear_ |= offer.finite();  // As in choose_successor().
      } else if (rhs_.improves(other, offer)) {
        update_vertex(cell + kSteps[direction], other, offer, direction);
      }
    });
  }

  // Unsettles an underconsistent cell, and makes those that went through it choose again.
  void raise(Cell cell, std::size_t index) {
    rhs_.open(index, rhs_.cost(index), rhs_.arrival(index));
    update_vertex(cell, index, rhs_.cost(index), rhs_.arrival(index));
    // A blocked cell's neighbours chose again when it changed.
    if (!steps().open(cell)) return;
    for_each_direction(around_.at(cell, index).legal(), [&](Direction direction) {
      const std::size_t other = index + around_.stride(direction);
      if (rhs_.reached(other) && rhs_.arrival(other) == direction) {
        choose_successor(cell + kSteps[direction], other);
      }
    });
  }

  void choose_successor(Cell cell, std::size_t index) {
    if (cell == goal_) return;
    Cost best = kUnreachable;
    Direction toward = 0;
    const unsigned legal = steps().open(cell) ? around_.at(cell, index).legal() : 0U;
    for_each_direction(legal, [&](Direction direction) {
      const std::size_t other = index + around_.stride(direction);
      if (g(other) == kUnreachable) return;
      const Cost offer = g(other) + step_cost(cell, cell + kSteps[direction], other, direction);
      // It is infinite if the grid is ahead of the changes read so far.
      too_dear_ |= offer.finite() && !(offer < kUnreachable);
      if (offer < best) {
        best = offer;
        toward = opposite(direction);
      }
    });
    if (best != rhs(index) || (best != kUnreachable && toward != rhs_.arrival(index))) {
      update_vertex(cell, index, best, toward);
    }
  }

  // Updates the cells at the near end of each step that enters, leaves or passes `changed`.
  void note_change(Cell changed, bool fell) {
    if (spoiled() || !reached_near(rhs_, grid(), changed)) return;
    repair_work_ += kWorkPerChange;
    for_each_cell(Box::around(changed, 1).clipped(grid().bounds()), [&](Cell cell) {
      const std::size_t index = grid().index_of(cell);
      if (rhs_.closed(index) && steps().open(cell)) lower(cell, index, rhs_.cost(index));
      if (!fell) {
        if (rhs(index) == kUnreachable) return;
        const Cell successor = cell - kSteps[rhs_.arrival(index)];
        if (!Box::spanning(cell, successor).contains(changed)) return;
      }
      choose_successor(cell, index);
    });
  }

  // A closed cell is consistent, and a loose one has an older g. So a first search needs no array
  // but the labels.
  [[nodiscard]] Cost g(std::size_t index) const {
    if (rhs_.closed(index)) return rhs_.cost(index);
    return rhs_.reached(index) && rhs_.loose(index) ? old_g_[index] : kUnreachable;
  }

  [[nodiscard]] Cost rhs(std::size_t index) const {
    return rhs_.reached(index) ? rhs_.cost(index) : kUnreachable;
  }

  // For a legal step along `direction` or against it.
  [[nodiscard]] Cost step_cost(Cell from, Cell to, std::size_t to_index,
                               Direction direction) const {
    return flat_ ? flat_step(steps(), direction, grid().cells()[to_index]) : steps().step(from, to);
  }

  Neighbourhoods around_;
  CellLabels rhs_;
  CellArray<Cost> old_g_;
  BucketQueue<PackedCell> open_;
  bool flat_;
  Phase phase_ = Phase::kNone;
  Cell start_;
  Cell goal_;
  Cost key_modifier_;
  std::int64_t reached_ = 0;
  std::int64_t repair_work_ = 0;
  bool too_dear_ = false;  // Some cost was too large for a label.
};

}  // namespace

std::unique_ptr<Planner> make_dstar_lite(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<DStarLite>(grid, options);
}

}  // namespace veer
