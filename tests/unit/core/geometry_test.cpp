#include <cmath>
#include <numbers>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/eigen.hpp>
#include <veer/core/error.hpp>
#include <veer/core/grid.hpp>
#include <veer/core/path.hpp>

#include "core/directions.hpp"
#include "core/random.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

std::vector<Cell> corners_of(const Path& path) {
  return {path.corners().begin(), path.corners().end()};
}

Path bent_path() {
  Path path;
  for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{2, 0}, Cell{3, 1}, Cell{4, 2}}) {
    path.extend_to(cell);
  }
  return path;
}

TEST(Box, IncludesBothCorners) {
  const Box box = Box::spanning({4, 1}, {2, 3});
  EXPECT_EQ(box, Box::around({3, 2}, 1));
  EXPECT_EQ(box.width(), 3);
  EXPECT_TRUE(box.contains({4, 3}));
  EXPECT_FALSE(box.contains({5, 3}));
  EXPECT_TRUE(box.clipped({{5, 0}, {9, 9}}).empty());
  EXPECT_EQ(Box{}.including({7, 7}), (Box{{7, 7}, {7, 7}}));
  EXPECT_EQ(box.including({0, 9}), (Box{{0, 1}, {4, 9}}));
}

TEST(Directions, StepsOppositesAndIndicesAgree) {
  for (Direction direction = 0; direction < kDirections; ++direction) {
    const Offset step = kSteps[direction];
    EXPECT_EQ(direction_of(step), direction);
    EXPECT_EQ(kSteps[opposite(direction)], step * -1);
    EXPECT_EQ(is_diagonal(direction), step.dx != 0 && step.dy != 0);
  }
}

TEST(Frame, TurnsTheGridAboutItsOrigin) {
  const Point centre = Frame(1, {0, 0, std::numbers::pi / 2}).centre_of({2, 0});
  EXPECT_NEAR(centre.x, -0.5, 1e-12);
  EXPECT_NEAR(centre.y, 2.5, 1e-12);
}

TEST(Frame, TakesAnyCellToTheWorldAndBack) {
  Random random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    const Frame frame(random.uniform(0.01, 2), {random.uniform(-5e6, 5e6),
                                                random.uniform(-5e6, 5e6), random.uniform(-7, 7)});
    const Cell cell{random.between(-99, kMaxGridSide), random.between(-99, kMaxGridSide)};
    ASSERT_EQ(frame.cell_at(frame.centre_of(cell)), cell);
  }
}

TEST(Frame, GivesAPointOnAnEdgeToTheCellThatStartsThere) {
  const Frame frame(0.05, {});
  EXPECT_EQ(frame.cell_at({0.15, 0.35}), (Cell{3, 7}));
  EXPECT_EQ(frame.cell_at({-0.01, 0}), (Cell{-1, 0}));
}

TEST(Frame, PutsPointsThatAreNotFiniteOutsideEveryGrid) {
  const Grid grid(4, 4);
  for (const double value : {std::nan(""), HUGE_VAL, -HUGE_VAL, 1e300}) {
    EXPECT_FALSE(grid.contains(grid.frame().cell_at({value, 1})));
    EXPECT_FALSE(grid.contains(grid.frame().cell_at({1, value})));
  }
}

TEST(Frame, RefusesABadResolutionOrOrigin) {
  for (const double resolution : {0.0, -1.0, std::nan(""), HUGE_VAL}) {
    EXPECT_THROW(Frame(resolution, {}), Error);
  }
  EXPECT_THROW(Frame(1, {HUGE_VAL, 0, 0}), Error);
  EXPECT_THROW(Frame(1, {0, 0, std::nan("")}), Error);
}

TEST(EigenConversions, APoseTurnsThenMoves) {
  const Eigen::Isometry2d transform = to_transform({1, 2, std::numbers::pi / 2});
  const Point moved = to_point(transform * to_vector({3, 0}));
  EXPECT_NEAR(moved.x, 1, 1e-12);
  EXPECT_NEAR(moved.y, 5, 1e-12);
  EXPECT_NEAR(to_pose(transform).yaw, std::numbers::pi / 2, 1e-12);
  EXPECT_EQ(to_pose(transform).position(), (Point{1, 2}));
}

TEST(Path, KeepsOnlyItsCorners) {
  const Path path = bent_path();
  EXPECT_EQ(corners_of(path), (std::vector<Cell>{{0, 0}, {2, 0}, {4, 2}}));
  EXPECT_EQ(path.cells(), (std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {3, 1}, {4, 2}}));
  EXPECT_EQ(path.next(), (Cell{1, 0}));
  EXPECT_DOUBLE_EQ(path.length(), 2 + 2 * std::numbers::sqrt2);
}

TEST(Path, TakesTheDiagonalPartOfACrookedLegFirst) {
  Path path;
  path.extend_to({0, 0});
  path.extend_to({-5, 2});
  EXPECT_EQ(corners_of(path), (std::vector<Cell>{{0, 0}, {-2, 2}, {-5, 2}}));
}

TEST(Path, KeepsTheCornerWhereItTurnsBack) {
  Path path;
  for (const Cell cell : {Cell{0, 0}, Cell{2, 0}, Cell{2, 0}, Cell{1, 0}}) path.extend_to(cell);
  EXPECT_EQ(corners_of(path), (std::vector<Cell>{{0, 0}, {2, 0}, {1, 0}}));
}

TEST(Path, Reverses) {
  Path path = bent_path();
  path.reverse();
  EXPECT_EQ(corners_of(path), (std::vector<Cell>{{4, 2}, {2, 0}, {0, 0}}));
}

TEST(Path, AdvancesAlongALegOntoACornerAndToItsEnd) {
  Path path = bent_path();
  path.advance_to(0, {1, 0});
  EXPECT_EQ(corners_of(path), (std::vector<Cell>{{1, 0}, {2, 0}, {4, 2}}));
  path.advance_to(0, {2, 0});
  EXPECT_EQ(corners_of(path), (std::vector<Cell>{{2, 0}, {4, 2}}));
  path.advance_to(0, {4, 2});
  EXPECT_EQ(corners_of(path), (std::vector<Cell>{{4, 2}}));
  EXPECT_EQ(path.next(), (Cell{4, 2}));
  EXPECT_EQ(path.length(), 0);
}

TEST(Path, HasNoCellsWhenEmpty) { EXPECT_TRUE(Path().cells().empty()); }

}  // namespace
}  // namespace veer::testing
