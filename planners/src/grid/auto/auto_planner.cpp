// The default planner. It picks a search for each query from the cost model, the map's cells and
// counted work, never from the clock:
//   few goals, and every open cell costs the same  jump point search, unless its jumps prove short
//   else                                           tiles, guided by the last search for those goals

#include "grid/auto/auto_planner.hpp"

#include <optional>

#include "grid/base/grid_planner.hpp"
#include "grid/jump/jump_search.hpp"
#include "grid/tiles/tree_search.hpp"
#include "search/neighbourhoods.hpp"
#include "search/work_slice.hpp"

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
        tiles_(steps(), last_route(), options.capacity) {
    if (is_flat(options.costs) && options.costs.moves != Moves::kEightUniform) {
      jumps_.emplace(steps(), options);
    }
    set_up();
    // Only the memory that the first query will use is paid for now.
    jumps_&& evenly_priced() ? jumps_->touch() : tiles_.touch();
  }

 private:
  void reset() override {
    if (jumps_) jumps_->reset();
    tiles_.reset();
  }
  void read_rows(int first_row, int end_row) override {
    if (jumps_) jumps_->read_rows(first_row, end_row);
  }
  void apply(std::span<const Change> changes) override {
    if (jumps_) jumps_->apply(changes);
    tiles_.apply(changes);
  }
  [[nodiscard]] bool search_survives(const Change& change) const override {
    return jumps_ && jumping_ ? evenly_priced() && jumps_->survives(change.cell)
                              : tiles_.survives(change);
  }

  [[nodiscard]] bool evenly_priced() const {
    return steps().model().weight == 0 || !grid().has_graded_cells();
  }

  void begin(const Request& request) override {
    jumping_ = evenly_priced() && request.other_goals.size() < JumpSearch::kMostGoals;
    jumps_&& jumping_ ? jumps_->begin(request) : tiles_.begin(request);
  }

  Outcome resume(Search& search) override {
    if (jumps_ && jumping_) {
      const Outcome outcome = jump(*jumps_, search);
      if (outcome.status != Status::kGaveUp) return outcome;
      jumping_ = false;
      tiles_.begin(search.request());
    }
    return tiles_.resume(search);
  }

  // Gives up in clutter, where tiles are faster for all but the shortest searches.
  static Outcome jump(JumpSearch& jumps, Search& search) {
    constexpr std::int64_t kWorkBetweenLooks = 128;
    for (;;) {
      const Outcome outcome = [&] {
        const WorkSlice slice(search, kWorkBetweenLooks);
        return jumps.resume(search);
      }();
      if (outcome.status != Status::kPending) return outcome;
      if (jumps.cluttered()) return Outcome::gave_up(Reason::kExhausted);
      if (!search.may_work()) return outcome;
    }
  }

  std::optional<JumpSearch> jumps_;  // If the cost model allows jumps.
  TreeSearch tiles_;
  bool jumping_ = false;
};

}  // namespace

std::unique_ptr<Planner> make_auto(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<AutoPlanner>(grid, options);
}

}  // namespace veer
