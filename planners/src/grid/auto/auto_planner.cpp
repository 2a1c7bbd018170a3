// The default planner. It picks a search for each query from the cost model, the map's cells and
// counted work, never from the clock:
//   eight moves and no graded cell      jump point search, unless its jumps prove short
//   else                                tiles, with the last search for that goal as their guide
//   terrain, slopes, turns, many goals  A*, which also takes over what the others cannot hold

#include "grid/auto/auto_planner.hpp"

#include "grid/base/grid_planner.hpp"
#include "grid/best_first/astar.hpp"
#include "grid/best_first/cell_search.hpp"
#include "grid/jump/jump_search.hpp"
#include "grid/tiles/tree_search.hpp"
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
        jumps_(steps(), options),
        tiles_(steps(), options.capacity),
        cells_(steps(), options.capacity) {
    set_up();
    // Only the memory that the first query will use is paid for now.
    can_jump() ? jumps_.touch() : tiles_.touch();
  }

 private:
  // Each hands over to the next.
  enum class Method : std::uint8_t { kJumps, kTiles, kCells };

  void reset() override {
    jumps_.reset();
    tiles_.reset();
    cells_.reset();
  }
  void read_rows(int first_row, int end_row) override {
    jumps_.read_rows(first_row, end_row);
    cells_.read_rows(first_row, end_row);
  }
  void apply(std::span<const Change> changes) override {
    jumps_.apply(changes);
    tiles_.apply(changes);
    cells_.apply(changes);
  }
  [[nodiscard]] bool search_survives(const Change& change) const override {
    if (method_ == Method::kJumps) return can_jump() && jumps_.survives(change.cell);
    return method_ == Method::kTiles ? tiles_.survives(change.cell)
                                     : !cells_.reached_near(change.cell);
  }

  [[nodiscard]] bool can_jump() const {
    const CostModel& model = steps().model();
    return model.moves == Moves::kEight && (model.weight == 0 || !grid().has_graded_cells());
  }

  void begin(const Request& request) override {
    if (!request.other_goals.empty()) return begin_cells();
    if (!can_jump()) return begin_tiles(request);
    method_ = Method::kJumps;
    jumps_.begin(request);
  }
  void begin_tiles(const Request& request) {
    if (!tiles_.usable()) return begin_cells();
    method_ = Method::kTiles;
    tiles_.begin(request);
  }
  void begin_cells() {
    method_ = Method::kCells;
    cells_.begin();
  }

  Outcome resume(Search& search) override {
    if (method_ == Method::kJumps) {
      const Outcome outcome = jump(search);
      if (outcome.status != Status::kGaveUp) return outcome;
      begin_tiles(search.request());
    }
    if (method_ == Method::kTiles) {
      const Outcome outcome = tiles_.resume(search);
      if (outcome.status != Status::kGaveUp) return outcome;
      begin_cells();
    }
    return cells_.answer(search);
  }

  // Gives up in clutter, where tiles are faster for all but the shortest searches.
  Outcome jump(Search& search) {
    constexpr std::int64_t kWorkBetweenLooks = 128;
    for (;;) {
      const Outcome outcome = [&] {
        const WorkSlice slice(search, kWorkBetweenLooks);
        return jumps_.resume(search);
      }();
      if (outcome.status != Status::kPending) return outcome;
      if (jumps_.cluttered()) return Outcome::gave_up(Reason::kExhausted);
      if (!search.may_work()) return outcome;
    }
  }

  JumpSearch jumps_;
  TreeSearch tiles_;
  CellSearch cells_;
  Method method_ = Method::kJumps;
};

}  // namespace

std::unique_ptr<Planner> make_auto(const Grid& grid, const PlannerOptions& options) {
  if (is_flat(options.costs)) return std::make_unique<AutoPlanner>(grid, options);
  return make_astar(
      grid, {.costs = options.costs, .capacity = options.capacity, .limits = options.limits});
}

}  // namespace veer
