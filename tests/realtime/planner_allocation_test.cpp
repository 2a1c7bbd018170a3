#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/cell_array.hpp"
#include "core/random.hpp"
#include "tests/realtime/allocation_counter.hpp"
#include "tests/support/every_planner.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

TEST(AllocationCounter, SeesNewAlignedNewAndCalloc) {
  struct alignas(128) Aligned {
    char byte;
  };
  std::vector<int> numbers;
  std::unique_ptr<Aligned> aligned;
  CellArray<int> array;
  EXPECT_EQ(allocations_in([&] { numbers.resize(3); }), 1);
  EXPECT_EQ(allocations_in([&] { aligned = std::make_unique<Aligned>(); }), 1);
  EXPECT_EQ(allocations_in([&] { array.resize(1 << 20); }), 1);
  EXPECT_EQ(allocations_in([&] { numbers[0] = 1; }), 0);
}

TEST(GridAllocation, WritesAndReplacementAtTheSameSizeAllocateNothing) {
  Grid grid(100, 100, {.journal_capacity = 16});
  const Grid other(100, 100, {.fill = kUnknown});
  const std::vector<CellCost> row(100, 7);
  EXPECT_EQ(allocations_in([&] {
              grid.set({1, 1}, kLethal);
              grid.fill(grid.bounds(), 3);
              grid.set_row({0, 5}, row);
              grid = other;
            }),
            0);
}

// A control loop on a cluttered map. The count begins before the very first call.
class PlannerAllocation : public ::testing::TestWithParam<std::string> {
 protected:
  void set_up(const PlannerOptions& options, bool graded) {
    graded_ = graded && every_planner().find(GetParam()).traits.graded;
    edit(1200);
    planner_ = every_planner().make(GetParam(), grid_, options);
    plan_.reserve(options.capacity);
  }

  Cell any_cell() { return {random_.below(grid_.width()), random_.below(grid_.height())}; }

  Cell open_cell() {
    Cell cell = any_cell();
    while (grid_.at(cell) == kLethal) cell = any_cell();
    return cell;
  }

  void edit(int cells) {
    for (int i = 0; i < cells; ++i) {
      const auto passable = static_cast<CellCost>(graded_ ? random_.below(kInscribed) : kFree);
      grid_.set(any_cell(), random_.chance(0.2) ? kLethal : passable);
    }
  }

  void drive(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      if (tick % 40 == 0) request_ = {.start = open_cell(), .goal = open_cell()};
      edit(tick % 50 == 49 ? 300 : 3);  // The large batch overflows the journal.
      if (plan_.found() && tick % 3 == 0) grid_.set(plan_.path().next(), kLethal);
      for (const Cell end : {request_.start, request_.goal}) grid_.set(end, kFree);
      request_.budget.expansions =
          tick % budgeted_every_ == 0 ? std::optional<std::int64_t>(30) : std::nullopt;
      if (plan()) request_.start = plan_.path().next();
    }
  }

  // Many queries on a fixed map are what make planners build caches.
  void query(int queries) {
    for (int i = 0; i < queries; ++i) {
      request_ = {.start = open_cell(), .goal = open_cell()};
      plan();
    }
  }

  bool plan() {
    planner_->plan(request_, plan_);
    found_ += plan_.found() ? 1 : 0;
    full_ += plan_.reason() == Reason::kCapacity ? 1 : 0;
    return plan_.found();
  }

  std::int64_t allocations_of_a_day() {
    return allocations_in([&] {
      drive(200);
      query(150);
      grid_ = empty_;
      drive(50);
    });
  }

  Random random_{5};
  const Grid empty_{90, 50};
  Grid grid_{90, 50, {.journal_capacity = 128}};
  bool graded_ = false;
  std::unique_ptr<Planner> planner_;
  Request request_;
  Plan plan_;
  int budgeted_every_ = 4;
  int found_ = 0;
  int full_ = 0;
};

TEST_P(PlannerAllocation, NoneOnAPlainMap) {
  set_up({.capacity = 20'000}, false);
  EXPECT_EQ(allocations_of_a_day(), 0);
  EXPECT_GT(found_, 150);
  EXPECT_EQ(full_, 0);
}

TEST_P(PlannerAllocation, NoneOnAGradedMap) {
  set_up({.capacity = 20'000}, true);
  EXPECT_EQ(allocations_of_a_day(), 0);
  EXPECT_GT(found_, 150);
}

TEST_P(PlannerAllocation, NoneWithAHeap) {
  set_up({.queue = QueueKind::kHeap, .capacity = 20'000}, true);
  EXPECT_EQ(allocations_of_a_day(), 0);
  EXPECT_GT(found_, 150);
}

TEST_P(PlannerAllocation, NoneWithProvisionalAnswers) {
  set_up({.capacity = 20'000, .provisional = true}, true);
  budgeted_every_ = 1;
  EXPECT_EQ(allocations_of_a_day(), 0);
  EXPECT_GT(found_, 100);
}

TEST_P(PlannerAllocation, NoneWithOtherCostModels) {
  const Traits& traits = every_planner().find(GetParam()).traits;
  set_up({.costs = {.moves = traits.all_moves ? Moves::kFour : Moves::kEight,
                    .weight = 100,
                    .turn_penalty = GetParam() == "auto" ? 0.5 : 0},
          .capacity = 20'000},
         true);
  EXPECT_EQ(allocations_of_a_day(), 0);
  EXPECT_GT(found_, 50);
}

TEST_P(PlannerAllocation, NoneWhenTheCapacityIsTooSmall) {
  set_up({.capacity = 6}, false);
  EXPECT_EQ(allocations_of_a_day(), 0);
  EXPECT_GT(full_, 0);
}

INSTANTIATE_TEST_SUITE_P(Planners, PlannerAllocation,
                         ::testing::Values("astar", "dijkstra", "greedy", "dstar_lite", "jps",
                                           "adaptive_astar", "auto", "potential_field", "ida_star",
                                           "bug", "splice", "hierarchical"),
                         named_after_planner);

}  // namespace
}  // namespace veer::testing
