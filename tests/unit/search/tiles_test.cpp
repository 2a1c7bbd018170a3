#include <algorithm>
#include <limits>
#include <vector>

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "grid/tiles/repair_allowance.hpp"
#include "grid/tiles/tile_search.hpp"
#include "planners/search/standalone_search.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

// One tile of random ground under a random cost model, with a few labels on its sides.
class RandomTile {
 public:
  explicit RandomTile(Random& random)
      : grid_(draw_grid(random)),
        steps_(grid_, draw_model(random)),
        ground_(steps_),
        tile_{random.below(3), random.below(2)},
        way_(random.chance(0.5) ? SearchWay::kForward : SearchWay::kBackward) {
    ground_.reset();
    for (auto& plane : seeds_) plane.fill(kNoLabel);
    for (int seeds = random.between(1, 3); seeds > 0; --seeds) {
      const Cell cell = first_cell_of(tile_) + on_side(random.below(4), random.below(kTileSide));
      // Some lie too far apart for offsets.
      const double label = 1e12 + random.below(1'000'000) * (random.chance(0.2) ? 1e4 : 1);
      for (auto& plane : seeds_)
        plane[place_in(tile_, cell)] = steps_.open(cell) ? label : kNoLabel;
    }
  }

  void expect_agreement(const TileKernel& kernel) {
    const TileLabels expected = relaxed_plainly();
    std::array<std::array<SideLabels, kHeadings>, kSides> sides{};
    for_each_side_label([&](Direction side, int plane, int lane, std::size_t place) {
      sides[side][plane][lane] = seeds_[plane][place];
    });
    const TileProblem problem{&ground_,
                              way_,
                              ground_.cells(tile_),
                              {sides[0].data(), sides[1].data(), sides[2].data(), sides[3].data()},
                              0xf,
                              0,
                              nullptr};
    TileLabels labels{};
    kernel.solve(problem, labels);
    for (int plane = 0; plane < ground_.planes(); ++plane)
      EXPECT_EQ(labels[plane], expected[plane]);

    const Cell target{40, 9};
    NeighbourKeys keys{};
    kernel.expand(problem, {3, 2, first_cell_of(tile_), {target, target}}, keys);
    NeighbourKeys least;
    least.fill(kNoLabel);
    for_each_side_label([&](Direction side, int plane, int lane, std::size_t place) {
      EXPECT_EQ(sides[side][plane][lane], expected[plane][place]);
      if (expected[plane][place] == seeds_[plane][place]) return;
      const Cell cell = first_cell_of(tile_) + on_side(side, lane);
      const int dx = std::abs(target.x - cell.x);
      const int dy = std::abs(target.y - cell.y);
      for (Direction way = 0; way < kDirections; ++way) {
        if (!cells_of(tile_ + kSteps[way]).contains(cell)) continue;
        least[way] =
            std::min(least[way], expected[plane][place] + 3 * (dx + dy) - 2 * std::min(dx, dy));
      }
    });
    EXPECT_EQ(keys, least);
  }

 private:
  static Grid draw_grid(Random& random) {
    const bool empty = random.chance(0.25);
    Grid grid(16, 16, {.resolution = 0.3});
    std::vector<TerrainKind> kinds(grid.cells().size(), 1);
    std::vector<float> heights(kinds.size());
    for_each_cell(grid.bounds(), [&](Cell cell) {
      heights[grid.index_of(cell)] = static_cast<float>(random.between(-900, 900)) / 777;
      if (empty) return;
      grid.set(cell, random.chance(0.2) ? kLethal : static_cast<CellCost>(random.below(256)));
      kinds[grid.index_of(cell)] =
          static_cast<TerrainKind>(random.chance(0.05) ? 3 : random.below(3));
    });
    grid.set_terrain(kinds);
    grid.set_altitude(heights);
    return grid;
  }

  static CostModel draw_model(Random& random) {
    CostModel model{.moves = static_cast<Moves>(random.below(3)),
                    .weight = std::array{0.37, 2.0, 40.0, 1000.0}[random.below(4)]};
    if (random.chance(0.4)) {
      model.terrain = {{1, 0.37}, {2, 6.1}, {3, std::numeric_limits<double>::infinity()}};
    }
    if (random.chance(0.2)) model.climb = 2.3;
    if (random.chance(0.1)) model.descent = 0.7;
    if (random.chance(0.15)) model.turn_penalty = 0.11;
    return model;
  }

  template <class Visit>
  void for_each_side_label(Visit visit) const {
    for (Direction side = 0; side < kSides; ++side) {
      for (int plane = 0; plane < ground_.planes(); ++plane) {
        for (int lane = 0; lane < kTileSide; ++lane) {
          visit(side, plane, lane, place_in(tile_, first_cell_of(tile_) + on_side(side, lane)));
        }
      }
    }
  }

  // Bellman and Ford's method.
  [[nodiscard]] TileLabels relaxed_plainly() const {
    TileLabels labels = seeds_;
    for (TileLabels before{}; before != labels;) {
      before = labels;
      for_each_cell(cells_of(tile_), [&](Cell from) {
        for (int heading = 0; heading < kHeadings; ++heading) {
          const Cell to = from + kHeadingSteps[heading];
          const Cost step =
              way_ == SearchWay::kForward ? steps_.step(from, to) : steps_.step(to, from);
          if (!cells_of(tile_).contains(to) || !step.finite()) continue;
          const double arrival =
              labels[heading % ground_.planes()][place_in(tile_, from)] + label_of(step);
          for (int plane = 0; plane < ground_.planes(); ++plane) {
            double& label = labels[plane][place_in(tile_, to)];
            label = std::min(label, arrival + label_of(steps_.turn(kHeadingSteps[heading],
                                                                   kHeadingSteps[plane])));
          }
        }
      });
    }
    return labels;
  }

  Grid grid_;
  StepCosts steps_;
  TileGround ground_;
  Cell tile_;
  SearchWay way_;
  TileLabels seeds_{};
};

TEST(TileKernel, EveryVersionAgreesWithPlainRelaxationUnderEveryCostModel) {
  Random random(3);
  for (int trial = 0; trial < 1000 && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    RandomTile tile(random);
    tile.expect_agreement(portable_tile_kernel());
    tile.expect_agreement(fastest_tile_kernel());
  }
}

// A search from the right end of a hall, past a wall and a sealed closet, to the left.
class TreeInAHall : public ::testing::Test {
 protected:
  TreeInAHall() {
    grid_.fill({{100, 0}, {100, 60}}, kLethal);
    grid_.fill(Box::around({150, 40}, 1), kLethal);
    ground_.reset();
    tiles_.field().reset();
    RouteEnds start(1);
    RouteEnds goals(1);
    start.assign_start(request_);
    goals.assign_goals(request_);
    tiles_.start(goals, start);
    EXPECT_EQ(tiles_.run({}, call_.search()), Progress::kFound);
  }

  Request request_{{60, 10}, {190, 10}};
  Grid grid_{200, 80};
  StepCosts steps_{grid_, {}};
  TileGround ground_{steps_};
  TileSearch tiles_{ground_, SearchWay::kBackward, 0};
  StandaloneSearch call_;
};

TEST_F(TreeInAHall, IsTouchedOnlyByCellsThatItReachedOrStoppedAt) {
  EXPECT_TRUE(tiles_.field().touches({140, 40}));
  EXPECT_TRUE(tiles_.field().touches({149, 40}));
  EXPECT_FALSE(tiles_.field().touches({150, 40}));
  EXPECT_FALSE(tiles_.field().touches({5, 70}));
}

TEST_F(TreeInAHall, AllowsARepairAboutWhatAFreshSearchFromThereExpands) {
  RepairAllowance allowance(tiles_.field());
  allowance.restart(request_.start);
  EXPECT_GT(allowance.left_after(0, 10'000), call_.expansions() / 2);
  EXPECT_LT(allowance.left_after(0, 10'000), call_.expansions() * 5 / 4);
  allowance.restart({170, 10});
  EXPECT_LE(allowance.left_after(0, 10'000), 6);
}

}  // namespace
}  // namespace veer::testing
