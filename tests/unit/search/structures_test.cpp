// The small types that the fast searches are made of.

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/change_cursor.hpp>

#include "core/random.hpp"
#include "fields/components.hpp"
#include "grid/jump/bit_map.hpp"
#include "search/bucket_queue.hpp"
#include "search/cell_labels.hpp"
#include "search/neighbourhoods.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/search/scattered_grid.hpp"

namespace veer::testing {
namespace {

TEST(BucketQueue, GivesEachKeyUnderTheBoundInOrderToWithinABucket) {
  constexpr int kWidthBits = 4;
  Random random(1);
  BucketQueue<int> queue(0, kWidthBits);
  queue.clear(Cost(100'000));
  std::vector<std::int64_t> held;
  for (int round = 0; round < 20'000; ++round) {
    if (random.chance(0.55)) {
      // Some keys fall before the window and some far beyond it.
      held.push_back(random.chance(0.5) ? 100'000 + random.below(200) : random.below(3'000'000));
      queue.push(Cost(held.back()), 0);
      continue;
    }
    const std::int64_t least = held.empty() ? 1 << 30 : std::ranges::min(held);
    const Cost bound(least + random.between(-3, 40));
    ASSERT_EQ(queue.may_hold_below(bound), !held.empty() && Cost(least) < bound);
    if (held.empty() || !(Cost(least) < bound)) continue;
    const std::int64_t key = queue.pop().key.units();
    ASSERT_LT(key, std::min(bound.units(), least + (2 << kWidthBits)));
    held.erase(std::ranges::find(held, key));
  }
}

TEST(BucketQueue, GivesAStatesBetterEntryFirstAlsoFromBeyondItsWindow) {
  for (const std::int64_t key : {std::int64_t{100}, std::int64_t{1} << 40}) {
    BucketQueue<int> queue(0);
    queue.push(Cost(key + 5), 7);
    queue.push(Cost(key), 7);
    ASSERT_TRUE(queue.may_hold_below(Cost::infinite()));
    EXPECT_EQ(queue.pop().key, Cost(key));
  }
}

TEST(BucketQueue, NotesAPushBeyondItsCapacityUntilCleared) {
  BucketQueue<int> queue(2);
  queue.push(Cost(1), 1);
  queue.push(Cost(2), 2);
  EXPECT_FALSE(queue.overflowed());
  queue.push(Cost(3), 3);
  EXPECT_TRUE(queue.overflowed());
  queue.clear();
  EXPECT_FALSE(queue.overflowed());
  EXPECT_FALSE(queue.may_hold_below(Cost::infinite()));
}

TEST(CellLabels, KeepsTheLeastCostUntilRestarted) {
  CellLabels labels;
  labels.resize(2);
  labels.restart();
  labels.open(0, Cost(10), 5);
  EXPECT_FALSE(labels.improves(0, Cost(10)));
  EXPECT_TRUE(labels.improves(0, Cost(9)));
  EXPECT_TRUE(labels.close(0));
  EXPECT_FALSE(labels.close(0));
  EXPECT_EQ(labels.cost(0), Cost(10));
  EXPECT_EQ(labels.arrival(0), 5U);
  labels.restart();
  EXPECT_FALSE(labels.reached(0));
  EXPECT_TRUE(labels.improves(0, CellLabels::kLargest));
}

TEST(Neighbourhoods, PrunesToCanonicalStepsOnlyWhereCostsAreLevel) {
  Grid grid = drawn_grid({".....",  //
                          ".....",  //
                          "....."});
  const StepCosts steps(grid, {});
  Neighbourhoods around(steps);
  around.reset();
  ChangeCursor cursor(grid);
  const auto eastwards = [&] {
    around.apply(cursor.next_batch(9));
    return around.at({2, 1}, grid.index_of({2, 1})).successors(direction_of({1, 0}));
  };
  const auto ways = [](std::initializer_list<Offset> offsets) {
    unsigned set = 0;
    for (const Offset offset : offsets) set |= only(direction_of(offset));
    return set;
  };
  EXPECT_EQ(eastwards(), ways({{1, 0}}));
  grid.set({1, 0}, kLethal);
  EXPECT_EQ(eastwards(), ways({{1, 0}, {0, -1}, {1, -1}}));
  grid.set({3, 2}, 50);
  EXPECT_EQ(eastwards(), kAllDirections & ~ways({{-1, -1}}));
}

template <Direction kWay>
void expect_scan_matches_walk(const BitMap& map, const StepCosts& steps, Cell from) {
  const Offset ahead = kSteps[kWay];
  const auto wall_ends = [&](Cell cell, Offset side) {
    return steps.open(cell + side) && !steps.open(cell + side - ahead);
  };
  Cell cell = from;
  while (steps.open(cell) && (cell == from || !(wall_ends(cell, kSteps[(kWay + 1) % 4]) ||
                                                wall_ends(cell, kSteps[(kWay + 3) % 4])))) {
    cell = cell + ahead;
  }
  const ScanStop stop = map.scan<kWay>(from);
  EXPECT_EQ(stop.distance, steps_in(cell - from)) << from << " way " << kWay;
  EXPECT_EQ(stop.jump_point, steps.open(cell)) << from << " way " << kWay;
}

TEST(BitMap, ScansStopWhereAWalkWouldAtAnyWidth) {
  Random random(2);
  for (const int side : {1, 7, 55, 56, 57, 63, 64, 65, 113, 129, 200}) {
    Grid grid = scattered_grid(side, 201 - side, 0.003, random);
    const StepCosts steps(grid, {});
    BitMap map(steps);
    map.reset();
    for (int row = 0; row < grid.height(); row += 8)
      map.read_rows(row, std::min(row + 8, grid.height()));
    ChangeCursor cursor(grid);
    for (int trial = 0; trial < 150; ++trial) {
      if (trial % 10 == 0)
        grid.set(any_cell(grid, random), random.chance(0.5) ? kInscribed : kUnknown);
      map.apply(cursor.next_batch(1));
      const Cell from = any_cell(grid, random);
      expect_scan_matches_walk<0>(map, steps, from);
      expect_scan_matches_walk<1>(map, steps, from);
      expect_scan_matches_walk<2>(map, steps, from);
      expect_scan_matches_walk<3>(map, steps, from);
    }
  }
}

TEST(Skyline, IsClearOnlyPastEveryObstacle) {
  Skyline skyline;
  skyline.resize(100);
  skyline.add({{40, 40}, {43, 43}});
  EXPECT_FALSE(skyline.clear_from({10, 10}, {1, 1}));
  EXPECT_FALSE(skyline.clear_from({43, 43}, {1, 1}));
  EXPECT_TRUE(skyline.clear_from({44, 10}, {1, 1}));
  EXPECT_TRUE(skyline.clear_from({10, 48}, {1, 1}));
  EXPECT_FALSE(skyline.clear_from({40, 40}, {-1, -1}));
  EXPECT_TRUE(skyline.clear_from({39, 90}, {-1, -1}));
  EXPECT_TRUE(skyline.clear_from({90, 39}, {-1, -1}));
}

TEST(Components, SplitsOffAPocketByItsOwnSizeAndMergesWhenItOpens) {
  Grid grid(400, 400);
  grid.fill({{10, 10}, {14, 14}}, kLethal);
  grid.fill({{11, 11}, {13, 13}}, kFree);
  const StepCosts steps(grid, {});
  Components components(steps);
  ChangeCursor cursor(grid);
  EXPECT_FALSE(components.separated({12, 12}, {300, 300}));

  int flooded = 0;
  for (components.begin_probe({12, 12}, {300, 300}); components.probing();) {
    flooded += components.advance_probe();
  }
  EXPECT_LE(flooded, 9 + 400);
  EXPECT_TRUE(components.separated({11, 13}, {0, 0}));

  grid.set({10, 10}, kFree);  // A corner opens no way in.
  components.apply(cursor.next_batch(1));
  EXPECT_TRUE(components.separated({11, 11}, {10, 10}));
  grid.set({11, 10}, kFree);
  components.apply(cursor.next_batch(1));
  EXPECT_FALSE(components.separated({12, 12}, {300, 300}));
}

TEST(Components, StaysRightWhenItsLabelsRunOut) {
  const Grid grid = drawn_grid({"..@.."});
  const StepCosts steps(grid, {});
  Components components(steps);
  for (int probe = 0; probe < 20'000; ++probe) {
    components.reset();
    const Cell other{probe % 3 == 0 ? 1 : 4, 0};
    for (components.begin_probe({0, 0}, other); components.probing();) components.advance_probe();
    ASSERT_EQ(components.separated({0, 0}, other), other.x == 4) << probe;
  }
}

}  // namespace
}  // namespace veer::testing
