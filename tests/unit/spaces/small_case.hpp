#pragma once

// Small random maps, and their costs worked out in real numbers straight from the documentation.
// Nothing here uses the library's own prices or searches.

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include <veer/core/cost_model.hpp>
#include <veer/core/path.hpp>

#include "core/random.hpp"

namespace veer::testing {

inline constexpr int kSmallCases = 1000;
inline constexpr double kNever = std::numeric_limits<double>::infinity();
// Integer costs hold √2 to seven digits.
inline constexpr double kCostTolerance = 1e-4;

struct SmallCase {
  SmallCase(Random& random, int longest_side)
      : grid(random.between(2, longest_side), random.between(2, longest_side),
             {.resolution = random.chance(0.7) ? 1 : 0.25}) {
    std::vector<TerrainKind> kinds;
    std::vector<float> heights;
    for_each_cell(grid.bounds(), [&](Cell cell) {
      grid.set(cell, any_cost(random));
      kinds.push_back(static_cast<TerrainKind>("..RS"[random.below(4)]));
      heights.push_back(static_cast<float>(random.uniform(0, 3)));
    });
    grid.set_terrain(kinds);
    grid.set_altitude(heights);
    if (random.chance(0.3)) costs.moves = random.chance(0.5) ? Moves::kFour : Moves::kEightUniform;
    if (random.chance(0.5)) costs.terrain = {{'R', 0.5}, {'S', 3}};
    start = any_cell(random);
    goals.resize(random.chance(0.2) ? 2 : 1);
    for (Cell& goal : goals) goal = any_cell(random);
    while (is_goal(start)) start = any_cell(random);
    grid.set(start, kFree);
    grid.set(goals.front(), kFree);
  }

  static CellCost any_cost(Random& random) {
    if (random.chance(0.15)) return kLethal;
    return random.chance(0.8) ? kFree : static_cast<CellCost>(random.between(1, kMaxGraded));
  }
  Cell any_cell(Random& random) const {
    return {random.below(grid.width()), random.below(grid.height())};
  }
  [[nodiscard]] bool is_goal(Cell cell) const { return std::ranges::count(goals, cell) > 0; }
  [[nodiscard]] bool open(Cell cell) const { return grid.at(cell) <= kMaxGraded; }
  [[nodiscard]] TerrainKind kind(Cell cell) const { return grid.terrain()[grid.index_of(cell)]; }
  [[nodiscard]] double rise(Cell from, Cell to) const {
    return static_cast<double>(grid.altitude()[grid.index_of(to)]) -
           grid.altitude()[grid.index_of(from)];
  }

  [[nodiscard]] double step(Cell from, Cell to) const {
    if (!open(from) || !open(to) || from == to) return kNever;
    const bool diagonal = from.x != to.x && from.y != to.y;
    if (diagonal &&
        (costs.moves == Moves::kFour || !open({from.x, to.y}) || !open({to.x, from.y}))) {
      return kNever;
    }
    const double length = diagonal && costs.moves == Moves::kEight ? std::sqrt(2.0) : 1;
    const double terrain = costs.terrain.contains(kind(to)) ? costs.terrain.at(kind(to)) : 1;
    const double up = rise(from, to);
    return length * grid.frame().resolution() * (1 + costs.weight * grid.at(to) / 252) * terrain +
           (up > 0 ? up * costs.climb : -up * costs.descent);
  }
  [[nodiscard]] double turn(std::optional<Offset> from, Offset to) const {
    if (!from) return 0;
    const double angle =
        std::atan2(from->dx * to.dy - from->dy * to.dx, from->dx * to.dx + from->dy * to.dy);
    return costs.turn_penalty * std::abs(angle) / std::atan(1.0);
  }

  Grid grid;
  CostModel costs;
  Cell start;
  std::vector<Cell> goals;
  std::optional<Offset> heading;
};

}  // namespace veer::testing
