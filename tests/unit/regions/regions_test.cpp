#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/change_cursor.hpp>

#include "core/random.hpp"
#include "fields/regions/region_graph.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

template <class Field>
int settle(Field& field) {
  int work = 0;
  while (!field.ready()) work += field.advance();
  return work;
}

// Rooms that do not line up with the blocks, with a door of one to three cells in most walls.
Grid office_floor(int side, std::uint64_t seed) {
  constexpr int kPitch = 13;
  Random random(seed);
  Grid grid(side, side);
  for (int y = 0; y < side; y += kPitch) {
    for (int x = 0; x < side; x += kPitch) {
      for (const Offset along : {Offset{1, 0}, Offset{0, 1}}) {
        grid.fill({{x, y}, Cell{x, y} + along * (kPitch - 1)}, kLethal);
        const Cell door = Cell{x, y} + along * random.between(1, kPitch - 3);
        if (random.chance(0.85)) grid.fill({door, door + along * random.below(3)}, kFree);
      }
    }
  }
  return grid;
}

// Each open cell as the letter of its region, in the order that they first appear.
std::vector<std::string> lettered(const RegionMap& map, const Grid& grid) {
  std::vector<std::string> rows(grid.height());
  std::map<RegionId, char> letters{{kNoRegion, '@'}};
  for_each_cell(grid.bounds(), [&](Cell cell) {
    const auto next = static_cast<char>('a' + (letters.size() - 1) % 26);
    rows[cell.y] += letters.try_emplace(map.region_at(cell), next).first->second;
  });
  return rows;
}

RegionKind kind_at(const RegionMap& map, Cell cell) {
  return map.regions()[map.region_at(cell)].kind;
}

TEST(Regions, DoorsPartRoomsFromEachOtherAndFromCorridors) {
  const std::vector<std::string> rows{"aaaaaa@bbbbbb@@@@@@@ccccc",  //
                                      "aaaaaa@bbbbbb@@@@@@@ccccc",  //
                                      "aaaaaa@bbbbbb@@@@@@@ccccc",  //
                                      "aaaaaaabbbbbbdddddddccccc",  //
                                      "aaaaaa@bbbbbbdddddddccccc",  //
                                      "aaaaaa@bbbbbb@@@@@@@ccccc",  //
                                      "aa@@@@@bbbbbb@@@@@@@ccccc",  //
                                      "eeeeee@bbbbbb@@@@@@@ccccc",  //
                                      "eeeeee@bbbbbb@@@@@@@ccccc"};
  const Grid grid = drawn_grid(rows);
  const StepCosts steps(grid, {});
  RegionMap map(steps);
  settle(map);
  EXPECT_EQ(lettered(map, grid), rows);
  EXPECT_EQ(kind_at(map, {9, 3}), RegionKind::kRoom);
  EXPECT_EQ(kind_at(map, {16, 3}), RegionKind::kCorridor);
}

TEST(Regions, OpenGroundFallsBackToBlocks) {
  const Grid grid(64, 32);
  const StepCosts steps(grid, {});
  RegionMap map(steps);
  settle(map);
  EXPECT_EQ(kind_at(map, {20, 20}), RegionKind::kBlock);
  EXPECT_EQ(map.regions()[map.region_at({20, 20})].box, (Box{{16, 16}, {31, 31}}));
}

TEST(Regions, AfterChangesAreThoseFoundFromScratch) {
  Grid grid = office_floor(70, 1);
  grid.fill({{1, 1}, {60, 25}}, kFree);
  const StepCosts steps(grid, {});
  RegionMap map(steps);
  ChangeCursor cursor(grid);
  Random random(2);
  for (int edit = 0; edit < 150; ++edit) {
    const Cell first{random.below(70), random.below(70)};
    const Offset along = random.chance(0.5) ? Offset{1, 0} : Offset{0, 1};
    grid.fill({first, first + along * random.below(30)}, random.chance(0.5) ? kLethal : kFree);
    while (!cursor.caught_up()) map.apply(cursor.next_batch(100));
    if (edit % 3 == 0) {
      if (!map.ready()) map.advance();
      continue;
    }
    settle(map);
    RegionMap fresh(steps);
    settle(fresh);
    ASSERT_EQ(lettered(map, grid), lettered(fresh, grid)) << "edit " << edit;
  }
}

TEST(Regions, AChangeRebuildsOnlyWhatItTouches) {
  Grid grid = office_floor(260, 1);
  const StepCosts steps(grid, {});
  RegionGraph graph(steps, Passing::kAtTheMiddle);
  const int whole = settle(graph);
  ChangeCursor cursor(grid);
  grid.set({136, 136}, kLethal);
  graph.apply(cursor.next_batch(1));
  EXPECT_LT(settle(graph), whole / 40);
}

// Long queries between the middles of rooms.
std::vector<Request> queries_across(int side, int count) {
  Random random(3);
  std::vector<Request> queries;
  const auto middle = [&] { return 6 + 13 * random.below(side / 13); };
  while (std::ssize(queries) < count) queries.push_back({{6, middle()}, {side - 7, middle()}});
  return queries;
}

TEST(Portals, CutExpansionsThreefoldAndStayExactAsWallsComeAndGo) {
  Grid grid = office_floor(195, 4);
  const auto plain = make_planner("astar", grid);
  const auto guided = make_planner("astar", grid, {.heuristic = Heuristic::kPortals});
  Random random(5);
  std::int64_t plain_work = 0;
  std::int64_t guided_work = 0;
  Plan best;
  Plan plan;
  for (const Request& request : queries_across(195, 40)) {
    const CellCost cost = random.chance(0.5) ? kLethal : kFree;
    grid.fill(Box::around({random.between(15, 180), random.below(195)}, 1), cost);
    plain->plan(request, best);
    guided->plan(request, plan);
    ASSERT_EQ(plan.exact_cost(), best.exact_cost());
    plain_work += best.expansions();
    guided_work += plan.expansions();
  }
  EXPECT_LT(3 * guided_work, plain_work);
}

TEST(Hierarchical, IsWithinThreePercentOfTheBestInRoomsAndInTheOpen) {
  Grid field(195, 195);
  Random random(6);
  for (int i = 0; i < 150; ++i) {
    field.fill(Box::around({random.between(15, 180), random.below(195)}, 2), kLethal);
  }
  for (const Grid& grid : {office_floor(195, 7), field}) {
    const auto exact = make_planner("astar", grid);
    const auto coarse = make_planner("hierarchical", grid);
    double least = 0;
    double paid = 0;
    Plan plan;
    for (const Request& request : queries_across(195, 30)) {
      if (exact->plan(request, plan) != Status::kFound) continue;
      least += plan.cost();
      coarse->plan(request, plan);
      paid += plan.cost();
    }
    EXPECT_LT(paid, 1.03 * least);
  }
}

}  // namespace
}  // namespace veer::testing
