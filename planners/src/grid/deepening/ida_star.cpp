// IDA* (Korf, 1985): depth-first passes that each stop where cost + estimate passes a bound. It
// keeps a stack and a cache of fixed size instead of a queue and a label for each cell. Every route
// that it returns is a cheapest one, but its time can grow exponentially, so it may give up.
//
// Diagonal steps give so many different costs that the paper's least rise of the bound would add
// about one cell a pass. Here the rise grows until each pass clearly outworks the last, and a pass
// that meets the goal goes on as branch and bound, which keeps the answer exact.

#include "grid/deepening/ida_star.hpp"

#include <algorithm>
#include <vector>

#include "grid/base/grid_planner.hpp"
#include "grid/deepening/visit_cache.hpp"
#include "search/distance_estimate.hpp"
#include "search/neighbourhoods.hpp"

namespace veer {
namespace {

class IdaStarPlanner final : public GridPlanner {
 public:
  IdaStarPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options, {.exact = is_admissible(options)}),
        around_(steps()),
        estimate_(steps(), options.heuristic, options.heuristic_weight),
        cache_bytes_(options.cache_bytes),
        capacity_(options.capacity),
        give_up_after_(options.give_up_after) {
    stack_.reserve(capacity_ + kDirections);
    best_route_.reserve(capacity_);
    set_up();
  }

 private:
  static constexpr std::int64_t kLeastExpansions = 100'000;
  static constexpr std::int64_t kExpansionsPerCell = 128;

  // The stack holds the current route, and above each of its cells the successors still to try.
  struct Visit {
    Cell cell;
    Cost cost;
    Cost key;
    Direction arrival = 0;
    bool on_route = false;
  };

  void reset() override {
    around_.reset();
    cache_.fit(grid().bounds(), cache_bytes_);
  }
  void read_rows(int first_row, int end_row) override { around_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) override { around_.apply(changes); }

  void begin(const Request& request) override {
    cache_.forget();
    root_ = {request.start, Cost{}, estimate_(request.goal - request.start)};
    goal_ = request.goal;
    best_ = Cost::infinite();
    rise_ = steps().lower_bound({1, 0});
    expanded_ = 0;
    last_pass_size_ = 0;
    begin_pass(root_.key);
  }

  Outcome resume(Search& search) override {
    for (;; begin_pass(next_bound())) {
      while (!stack_.empty()) {
        if (is_spent(stack_.back())) {
          stack_.pop_back();
          continue;
        }
        if (!search.may_work()) return Outcome::paused();
        if (expanded_ >= most_expansions()) return Outcome::gave_up(Reason::kExhausted);
        if (capacity_ != 0 && stack_.size() > capacity_) return Outcome::gave_up(Reason::kCapacity);
        visit_top(search);
      }
      if (best_.finite()) {
        search.path() = best_route_;
        return Outcome::found(best_);
      }
      if (!least_cut_.finite()) return Outcome::walled_off();
    }
  }

  [[nodiscard]] std::int64_t most_expansions() const {
    return give_up_after_ != 0 ? give_up_after_
                               : kLeastExpansions + kExpansionsPerCell * std::ssize(grid().cells());
  }

  void begin_pass(Cost bound) {
    bound_ = bound;
    least_cut_ = Cost::infinite();
    pass_began_at_ = expanded_;
    cache_.begin_pass();
    cache_.note(root_.cell, root_.cost);
    stack_.assign(1, root_);
  }

  // A large rise is costly too: with slack, depth-first search reaches cells by poor routes first.
  Cost next_bound() {
    const std::int64_t size = expanded_ - pass_began_at_;
    if (4 * size < 5 * last_pass_size_) rise_ = std::min(rise_ * 2, least_cut_);
    if (size > 2 * last_pass_size_) rise_ = Cost(rise_.units() / 2 + 1);
    last_pass_size_ = size;
    return std::max(least_cut_, bound_ + rise_);
  }

  [[nodiscard]] bool is_spent(const Visit& visit) const {
    return visit.on_route || !(visit.key < best_) || cache_.bettered(visit.cell, visit.cost);
  }

  void visit_top(Search& search) {
    const Visit top = stack_.back();
    stack_.back().on_route = true;
    search.count_expansion(top.cell);
    ++expanded_;
    if (top.cell != goal_) return push_successors(top);
    best_ = top.cost;
    best_route_.clear();
    for (const Visit& visit : stack_) {
      if (visit.on_route) best_route_.extend_to(visit.cell);
    }
  }

  // The most promising ends up on top.
  void push_successors(const Visit& from) {
    const Neighbourhood around = around_.at(from.cell, grid().index_of(from.cell));
    const auto first = std::ssize(stack_);
    for_each_direction(first == 1 ? around.legal() : around.successors(from.arrival),
                       [&](Direction direction) {
                         const Cell cell = from.cell + kSteps[direction];
                         const Cost cost = from.cost + steps().step(from.cell, cell);
                         if (cache_.rules_out(cell, cost)) return;
                         cache_.note(cell, cost);
                         push({cell, cost, cost + estimate_(goal_ - cell), direction}, first);
                       });
  }

  void push(const Visit& visit, std::ptrdiff_t first_sibling) {
    if (bound_ < visit.key) {
      least_cut_ = std::min(least_cut_, visit.key);
      return;
    }
    stack_.insert(std::find_if(stack_.begin() + first_sibling, stack_.end(),
                               [&](const Visit& sibling) { return sibling.key < visit.key; }),
                  visit);
  }

  Neighbourhoods around_;
  DistanceEstimate estimate_;
  VisitCache cache_;
  std::size_t cache_bytes_;
  std::size_t capacity_;
  std::int64_t give_up_after_;

  Visit root_;
  Cell goal_;
  std::vector<Visit> stack_;
  Cost bound_;
  Cost rise_;
  Cost least_cut_;  // The least key that this pass turned back at.
  Cost best_;
  Path best_route_;
  std::int64_t expanded_ = 0;
  std::int64_t pass_began_at_ = 0;
  std::int64_t last_pass_size_ = 0;
};

}  // namespace

std::unique_ptr<Planner> make_ida_star(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<IdaStarPlanner>(grid, options);
}

}  // namespace veer
