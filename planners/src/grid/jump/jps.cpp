#include "grid/jump/jps.hpp"

#include "grid/base/grid_planner.hpp"
#include "grid/jump/jump_search.hpp"

namespace veer {
namespace {

class JumpPlanner final : public GridPlanner {
 public:
  JumpPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options,
                    {.exact = true,
                     .complete = true,
                     .graded = false,
                     .all_moves = false,
                     .terrain = false,
                     .altitude = false}),
        jumps_(steps(), options) {
    set_up();
    jumps_.touch();
  }

 private:
  void reset() override { jumps_.reset(); }
  void read_rows(int first_row, int end_row) override { jumps_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) override { jumps_.apply(changes); }
  [[nodiscard]] bool search_survives(const Change& change) const override {
    return jumps_.survives(change.cell);
  }
  void begin(const Request& request) override { jumps_.begin(request); }
  Outcome resume(Search& search) override { return jumps_.resume(search); }

  JumpSearch jumps_;
};

}  // namespace

std::unique_ptr<Planner> make_jps(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<JumpPlanner>(grid, options);
}

}  // namespace veer
