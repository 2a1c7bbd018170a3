#include <array>
#include <type_traits>
#include <utility>
#include <vector>

#include <veer/core/cell.hpp>
#include <veer/core/change_cursor.hpp>
#include <veer/core/cost.hpp>
#include <veer/core/cost_model.hpp>
#include <veer/core/eigen.hpp>
#include <veer/core/error.hpp>
#include <veer/core/frame.hpp>
#include <veer/core/grid.hpp>
#include <veer/core/path.hpp>
#include <veer/core/step_costs.hpp>
#include <veer/core/version.hpp>

#include "clients.hpp"

namespace client {
namespace {

static_assert(veer::kFree == 0 && veer::kMaxGraded == 252 && veer::kInscribed == 253);
static_assert(veer::kLethal == 254 && veer::kUnknown == 255);
static_assert(veer::kMaxGridSide >= 65'535 && veer::kMaxGridCells >= 1 << 30);
static_assert(std::is_base_of_v<std::runtime_error, veer::Error>);

void use_cells() {
  const veer::Cell cell{.x = 2, .y = 3};
  const veer::Offset offset{.dx = 4, .dy = -1};
  REQUIRE(cell + offset * 2 - offset - cell == offset);
  REQUIRE(veer::steps_in(offset) == 4 && veer::unit_step(offset) == veer::Offset{1, -1});

  const veer::Box box{.min = {1, 2}, .max = {3, 4}};
  REQUIRE(veer::Box::around(cell, 1) == box && veer::Box::spanning({3, 2}, {1, 4}) == box);
  REQUIRE(veer::Box().empty() && box.width() == 3 && box.height() == 3 && box.contains(cell));
  REQUIRE(box.padded(2).clipped(box) == box && box.including({9, 9}).width() == 9);
  REQUIRE(box.nearest_to({9, 0}) == veer::Cell{3, 2});
  int visited = 0;
  veer::for_each_cell(box, [&](veer::Cell) { ++visited; });
  REQUIRE(visited == 9);
}

void use_frames() {
  const veer::Pose origin{.x = 1, .y = 2, .yaw = 0};
  const veer::Frame frame(0.5, origin);
  REQUIRE(frame.resolution() == 0.5 && frame.origin() == origin && frame != veer::Frame());
  REQUIRE(frame.centre_of({0, 0}) == veer::Point{.x = 1.25, .y = 2.25});
  REQUIRE(frame.starting_at({2, 0}).cell_at({2.1, 2.6}) == veer::Cell{0, 1});
  REQUIRE(veer::to_point(veer::to_vector(origin.position())) == veer::Point{1, 2});
  REQUIRE(near(veer::to_pose(veer::to_transform({1, 2, 0.5})).yaw, 0.5));
}

void use_grid() {
  veer::Grid grid(4, 3, {.resolution = 2, .origin = {}, .fill = 0, .journal_capacity = 64});
  REQUIRE(grid.width() == 4 && grid.height() == 3 && grid.frame().resolution() == 2);
  REQUIRE(!grid.contains({4, 0}) && grid.at({4, 0}) == veer::kLethal);
  const veer::Revision first = grid.revision();
  veer::ChangeCursor cursor(grid);
  grid.set({1, 1}, 9);
  grid.fill({{0, 0}, {1, 0}}, veer::kLethal);
  grid.set_row({0, 2}, std::array<veer::CellCost, 2>{5, 6});
  REQUIRE(grid.revision() > first && grid.has_graded_cells());
  REQUIRE(grid.cells()[grid.index_of({1, 1})] == 9 && grid.row(2)[1] == 6);

  REQUIRE(cursor.unread() == 5 && !cursor.must_rebuild());
  const veer::Change change = cursor.next();
  REQUIRE(change.cell == veer::Cell{1, 1} && change.before == 0 && change.after == 9);
  REQUIRE(cursor.next_batch(1).size() == 1);
  int left = 3;
  cursor.drain([&](veer::Change) { --left; }, [] { REQUIRE(false); });
  REQUIRE(left == 0 && cursor.caught_up());

  grid.set_terrain(std::vector<veer::TerrainKind>(12, 'R'));
  grid.set_altitude(std::vector<float>(12, 1));
  REQUIRE(grid.terrain()[0] == 'R' && grid.altitude()[0] == 1);
  veer::Grid copy = grid;
  const veer::Grid moved = std::move(copy);
  REQUIRE(grid.grow({{-2, 0}, {0, 0}}, veer::kFree) == veer::Offset{2, 0});
  cursor.skip_all();
  grid = moved;
  REQUIRE(cursor.must_rebuild() && grid.bounds() == veer::Box{{0, 0}, {3, 2}});
}

void use_paths() {
  veer::Path path;
  path.reserve(4);
  path.extend_to({0, 0});
  path.extend_to({3, 1});
  REQUIRE(path.corners().size() == 3 && path.next() == veer::Cell{1, 1});
  REQUIRE(near(path.length(), 3.41421));
  std::vector<veer::Cell> cells;
  path.for_each_cell([&](veer::Cell cell) { cells.push_back(cell); });
  REQUIRE(cells == path.cells() && cells.size() == 4);
  path.advance_to(1, {2, 1});
  path.reverse();
  REQUIRE(path.start() == veer::Cell{3, 1} && path.end() == veer::Cell{2, 1});
  path.clear();
  REQUIRE(path.empty() && path == veer::Path());
}

void use_costs() {
  veer::Cost cost = veer::Cost::of_cells(2);
  cost += veer::kDiagonalStep;
  cost -= veer::kStraightStep;
  REQUIRE(near(cost.cells(), 2.41421) && veer::Cost(cost.units()) == cost);
  REQUIRE(veer::Cost() < cost && cost + cost - cost * 2 <= veer::Cost());
  REQUIRE(cost.finite() && !veer::Cost::infinite().finite());

  veer::Grid grid(3, 3);
  grid.set({1, 0}, 126);
  grid.set({2, 2}, veer::kUnknown);
  const veer::StepCosts steps(grid, {.moves = veer::Moves::kEight,
                                     .weight = 2,
                                     .unknown = veer::UnknownCells::kBlocked,
                                     .terrain = {{'R', 3}},
                                     .climb = 1,
                                     .descent = 0,
                                     .turn_penalty = 0.5});
  REQUIRE(&steps.grid() == &grid && steps.model().climb == 1 && steps.moves().size() == 8);
  REQUIRE(steps.open({0, 0}) && !steps.open({2, 2}));
  REQUIRE(near(steps.step({0, 0}, {1, 0}).cells(), 2) &&
          near(steps.turn({1, 0}, {0, 1}).cells(), 1));
  REQUIRE(steps.onto(0, true) == steps.diagonal_onto(0) &&
          near(steps.straight_onto(252).cells(), 3));
  REQUIRE(near(steps.lower_bound({2, 1}).cells(), 2.41421));
  veer::Path path;
  path.extend_to({0, 0});
  path.extend_to({2, 0});
  REQUIRE(near(steps.along(path).cells(), 3) &&
          near(steps.along(path, veer::Offset{0, 1}).cells(), 4));
}

}  // namespace

void use_core() {
  REQUIRE(veer::version().starts_with("1."));
  use_cells();
  use_frames();
  use_grid();
  use_paths();
  use_costs();
}

}  // namespace client
