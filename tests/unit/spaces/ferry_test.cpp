#include <map>
#include <utility>

#include <gtest/gtest.h>

#include <veer/core/error.hpp>

#include "planners/group/ferry/ferry_search.hpp"
#include "planners/search/standalone_search.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/spaces/small_case.hpp"

namespace veer::testing {
namespace {

// A small case with a wavering strait, islets and ponds.
struct Strait : SmallCase {
  explicit Strait(Random& random) : SmallCase(random, 6), boarding(random.below(3) * 0.7) {
    std::vector<TerrainKind> kinds(grid.terrain().begin(), grid.terrain().end());
    const int left = random.below(grid.width());
    const int right = left + random.below(3);
    for_each_cell(grid.bounds(), [&](Cell cell) {
      if (random.chance(cell.x >= left && cell.x <= right ? 0.92 : 0.08))
        kinds[grid.index_of(cell)] = 'W';
    });
    ferry = {left, random.below(grid.height())};
    kinds[grid.index_of(start)] = '.';
    kinds[grid.index_of(ferry)] = 'W';
    grid.set(ferry, kFree);
    grid.set_terrain(kinds);
    costs.terrain['W'] = random.chance(0.5) ? 1 : random.uniform(0.2, 2);
    if (random.chance(0.2)) costs.climb = 1;
  }

  [[nodiscard]] bool wet(Cell cell) const { return kind(cell) == 'W'; }
  // For one of the two, on its own element.
  [[nodiscard]] double move(Cell from, Cell to) const {
    if (from == to) return 0;
    if (!grid.contains(to)) return kNever;
    for (const Cell passed : {to, Cell{from.x, to.y}, Cell{to.x, from.y}}) {
      if (wet(passed) != wet(from)) return kNever;
    }
    return step(from, to);
  }
  [[nodiscard]] double tick(FerryState from, FerryState to) const {
    const Offset walked = to.traveller - from.traveller;
    if (steps_in(walked) > 1 || steps_in(to.ferry - from.ferry) > 1 || !grid.contains(to.traveller))
      return kNever;
    if (wet(to.traveller) && to.traveller != to.ferry) return kNever;
    if (wet(to.traveller) == wet(from.traveller)) {
      return std::max(move(from.traveller, to.traveller), move(from.ferry, to.ferry));
    }
    if (from.ferry != to.ferry || walked.dx * walked.dy != 0) return kNever;
    return step(from.traveller, to.traveller) + boarding;
  }

  // Tries all 81 pairs of moves from every pair of cells, the cheapest first.
  [[nodiscard]] double quickest() const {
    const std::size_t cells = grid.cells().size();
    std::vector<double> best(cells * cells, kNever);
    std::multimap<double, FerryState> waiting{{0, {start, ferry}}};
    while (!waiting.empty()) {
      const double cost = waiting.begin()->first;
      const FerryState from = waiting.begin()->second;
      waiting.erase(waiting.begin());
      if (is_goal(from.traveller)) return cost;
      for_each_cell(Box::around(from.ferry, 1).clipped(grid.bounds()), [&](Cell afloat) {
        if (!wet(afloat)) return;
        for_each_cell(Box::around(from.traveller, 1).clipped(grid.bounds()), [&](Cell walker) {
          double& known = best[grid.index_of(walker) * cells + grid.index_of(afloat)];
          if (known <= cost) return;
          const double total = cost + tick(from, {walker, afloat});
          if (total < known) waiting.emplace(known = total, FerryState{walker, afloat});
        });
      });
    }
    return kNever;
  }

  double boarding;
  Cell ferry;
};

Outcome plan_in_slices(FerrySearch& ferry, FerryState start, const Budget& budget = {}) {
  for (;;) {
    StandaloneSearch work(budget);
    const Outcome outcome = ferry.plan(start, work.search());
    if (outcome.status != Status::kPending) return outcome;
  }
}

TEST(Ferry, MatchesBruteForceOnAThousandSmallCases) {
  int rides = 0;
  int walled_off = 0;
  for (int seed = 0; seed < kSmallCases && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 5);
    const Strait test(random);
    FerrySearch ferry(test.grid, {.costs = test.costs}, {{'W'}, test.boarding}, test.goals);
    const Outcome outcome = plan_in_slices(ferry, {test.start, test.ferry},
                                           seed % 2 == 0 ? Budget{} : Budget{.expansions = 5});
    const double expected = test.quickest();
    ASSERT_EQ(outcome.status, expected == kNever ? Status::kNoPath : Status::kFound);
    walled_off += expected == kNever;
    if (expected == kNever) continue;

    const std::vector<FerryState>& way = ferry.itinerary();
    double total = 0;
    for (std::size_t i = 1; i < way.size(); ++i) total += test.tick(way[i - 1], way[i]);
    EXPECT_NEAR(total, expected, kCostTolerance);
    EXPECT_NEAR(outcome.cost.cells() * test.grid.frame().resolution(), expected, kCostTolerance);
    EXPECT_TRUE(way.front() == (FerryState{test.start, test.ferry}) &&
                test.is_goal(way.back().traveller));
    rides += std::ranges::any_of(way, &FerryState::aboard);
  }
  EXPECT_GT(rides, 400);
  EXPECT_GT(walled_off, 30);
}

TEST(Ferry, TheBoundOnMovingTogetherIsExactOnOpenGround) {
  const Grid grid = drawn_grid({"......WWWW", "......WWWW", "......WWWW", "......WWWW"});
  const FerryMoves moves(grid, {}, {{'W'}});
  Approach approach(moves, Approach::Way::kToEnds);
  approach.add_end({{5, 0}, {6, 0}});
  StandaloneSearch work;
  ASSERT_TRUE(approach.prepare(work.search()));
  // The traveller needs five ticks. The ferry needs six straight steps, or a diagonal for two.
  EXPECT_EQ(approach.at({{0, 0}, {9, 3}}).together, kStraightStep * 4 + kDiagonalStep);
}

TEST(Ferry, BothMoveAtOnceToMeetOnTheShore) {
  const Grid grid = drawn_grid({"....WWWWW."});
  FerrySearch ferry(grid, {}, {{'W'}}, {{9, 0}});
  // Three ticks of walking hide three of the ferry's four.
  EXPECT_EQ(plan_in_slices(ferry, {{0, 0}, {8, 0}}).cost, kStraightStep * (4 + 1 + 4 + 1));
}

TEST(Ferry, AFerryOnAnotherLakeIsNoHelpUntilTheLockOpens) {
  Grid grid = drawn_grid({".W.",  //
                          "@W@",  //
                          "@W@"});
  grid.set({1, 1}, kLethal);
  FerrySearch ferry(grid, {}, {{'W'}}, {{2, 0}});
  EXPECT_EQ(plan_in_slices(ferry, {{0, 0}, {1, 2}}).reason, Reason::kWalledOff);
  grid.set({1, 1}, kFree);
  EXPECT_EQ(plan_in_slices(ferry, {{0, 0}, {1, 2}}).cost, kStraightStep * 4);
}

TEST(Ferry, GivesUpWhenToldToAndRefusesTurnPenalties) {
  const Grid grid = drawn_grid({"....WWWWW."});
  FerrySearch ferry(grid, {.give_up_after = 3}, {{'W'}}, {{9, 0}});
  EXPECT_EQ(plan_in_slices(ferry, {{0, 0}, {8, 0}}).reason, Reason::kExhausted);
  EXPECT_THROW(FerrySearch(grid, {.costs = {.turn_penalty = 1}}, {{'W'}}, {{9, 0}}), Error);
}

}  // namespace
}  // namespace veer::testing
