#pragma once

#include <array>
#include <cstdint>

#include "grid/tiles/tile_ground.hpp"
#include "search/search_way.hpp"

namespace veer {

// Each points to the first of a side's planes.
using TileSides = std::array<SideLabels*, kSides>;

// One tile to solve.
struct TileProblem {
  const TileGround* ground;
  SearchWay way;
  TileCells cells;
  TileSides sides;
  unsigned fresh_sides;  // A bit for each that has been lowered since the tile was last solved.
  std::uint64_t roots;   // The cells at which the search begins,
  const std::array<double, kHeadings>* root_labels;  // and their labels.
};

// A lower bound on the rest of a route, for the cells of one tile.
struct TileEstimate {
  double straight;  // As in StepCosts::lower_bound().
  double diagonal_saving;
  Cell first;  // Of the tile.
  Box targets;
  // For a search that an earlier one from the targets guides: see GoalTree.
  bool guided = false;
  std::array<const SideLabels*, kSides> guide{};
  Cell anchor{};
  double frontier = 0;
};

// By direction, the least key among the lowered labels that the neighbour there shares.
using NeighbourKeys = std::array<double, kDirections>;

// Lowers labels until no step inside a tile improves any, many cells to an instruction.
struct TileKernel {
  // Writes the sides back.
  void (*expand)(const TileProblem& problem, const TileEstimate& estimate, NeighbourKeys& keys);
  // Leaves the sides alone, and gives every label.
  void (*solve)(const TileProblem& problem, TileLabels& labels);
};

// Both give the same labels. The first runs on any processor; the second asks which this one is.
TileKernel portable_tile_kernel();
TileKernel fastest_tile_kernel();

}  // namespace veer
