#include <algorithm>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/error.hpp>

#include "core/random.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/every_planner.hpp"
#include "tests/support/printers.hpp"
#include "triangulator.hpp"

namespace veer::testing {
namespace {

std::vector<Cell> waypoints_of(const Plan& plan) {
  return {plan.waypoints().begin(), plan.waypoints().end()};
}

// Samples each line far more finely than a cell.
bool lines_are_clear(const Grid& grid, std::span<const Cell> waypoints) {
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    const Offset span = waypoints[i] - waypoints[i - 1];
    const int samples = 7 * steps_in(span);
    for (int k = 0; k <= samples; ++k) {
      const auto part = [&](int whole) {
        return static_cast<int>(std::lround(static_cast<double>(whole) * k / samples));
      };
      if (grid.at(waypoints[i - 1] + Offset{part(span.dx), part(span.dy)}) != kFree) return false;
    }
  }
  return true;
}

Grid cluttered_grid(int side, double clutter, std::uint64_t seed) {
  Random random(seed);
  Grid grid(side, side);
  for_each_cell(grid.bounds(), [&](Cell cell) {
    if (random.chance(clutter)) grid.set(cell, kLethal);
  });
  grid.fill(Box::around(grid.bounds().min, 2), kFree);
  grid.fill(Box::around(grid.bounds().max, 2), kFree);
  return grid;
}

TEST(Triangulator, CoversEachOpenCellAndNoOtherDespiteHolesAndPinches) {
  const Triangulator triangulator;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Grid grid = cluttered_grid(20, 0.03 * static_cast<double>(seed), seed);
    const StepCosts steps(grid, {});
    std::vector<Triangle> triangles;
    triangulator.cover(steps, grid.bounds(), triangles);
    for_each_cell(grid.bounds(), [&](Cell cell) {
      const Vertex centre = Vertex::centre_of(cell);
      const auto holds = [&](const Triangle& triangle) { return triangle_holds(triangle, centre); };
      EXPECT_EQ(std::ranges::any_of(triangles, holds), steps.open(cell)) << seed << ' ' << cell;
    });
  }
}

TEST(Roadmap, CrossesOpenGroundInOneLineWhateverTheTiles) {
  const Grid grid(150, 100);
  for (const RoadmapNodes nodes : {RoadmapNodes::kMidpoints, RoadmapNodes::kCentroids}) {
    Plan plan;
    every_planner()
        .make("roadmap", grid, {.roadmap_nodes = nodes})
        ->plan({{3, 5}, {140, 61}}, plan);
    EXPECT_EQ(waypoints_of(plan), (std::vector<Cell>{{3, 5}, {140, 61}}));
    EXPECT_EQ(plan.exact_cost(), kStraightStep * 81 + kDiagonalStep * 56);
  }
}

TEST(Roadmap, BendsOnlyOffTheCornersOfWalls) {
  const Grid grid = drawn_grid({"..............",  //
                                "..............",  //
                                ".....@@@@.....",  //
                                ".....@@@@.....",  //
                                ".....@@@@....."});
  Plan plan;
  every_planner().make("roadmap", grid)->plan({{0, 4}, {13, 4}}, plan);
  EXPECT_EQ(waypoints_of(plan), (std::vector<Cell>{{0, 4}, {4, 1}, {9, 1}, {13, 4}}));
}

TEST(Roadmap, WaypointsStayClearAsTheAgentFollowsAKeptRoute) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Grid grid = cluttered_grid(70, 0.05, seed);
    const auto planner = every_planner().make("roadmap", grid);
    Plan plan;
    for (Request request{{0, 0}, {69, 69}}; request.start != request.goal;
         request.start = plan.path().next()) {
      ASSERT_EQ(planner->plan(request, plan), Status::kFound);
      ASSERT_EQ(plan.waypoints().front(), request.start);
      ASSERT_TRUE(lines_are_clear(grid, plan.waypoints())) << "from " << request.start;
    }
  }
}

TEST(Roadmap, FindsADoorThatOpensInTheNextTile) {
  Grid grid(64, 10);
  grid.fill({{32, 0}, {32, 9}}, kLethal);
  const auto planner = every_planner().make("roadmap", grid);
  Plan plan;
  EXPECT_EQ(planner->plan({{0, 0}, {63, 0}}, plan), Status::kNoPath);
  grid.set({32, 7}, kFree);
  EXPECT_EQ(planner->plan({{0, 0}, {63, 0}}, plan), Status::kFound);
}

TEST(Roadmap, RefusesPricesThatItCannotWeigh) {
  const Grid grid(4, 4);
  EXPECT_THROW((void)every_planner().make("roadmap", grid, {.costs = {.terrain = {{1, 2}}}}),
               Error);
}

}  // namespace
}  // namespace veer::testing
