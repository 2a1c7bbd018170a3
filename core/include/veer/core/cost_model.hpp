#pragma once

#include <cstdint>
#include <map>

#include <veer/core/grid.hpp>

namespace veer {

/// The steps that a vehicle may take from a cell.
enum class Moves : std::uint8_t {
  kEight,        ///< A diagonal is √2 long, and needs both cells beside it open.
  kFour,         ///< No diagonals.
  kEightUniform  ///< As kEight, but a diagonal costs what a straight step does.
};

/// Whether kUnknown counts as kFree or as kLethal.
enum class UnknownCells : std::uint8_t { kOpen, kBlocked };

/// What travel costs one vehicle. A step costs its length × (1 + weight × c / 252) × the terrain
/// weight, both of the cell entered, plus any climb, descent and turn.
struct CostModel {
  Moves moves = Moves::kEight;
  double weight = 2;  ///< How strongly graded cells repel: 0 to 1000.
  UnknownCells unknown = UnknownCells::kOpen;
  /// Weights for Grid::terrain(): 0.001 to 1000, or infinity for ground that the vehicle cannot
  /// enter. A kind that is not listed weighs 1.
  std::map<TerrainKind, double> terrain{};
  double climb = 0;         ///< Cost for each map unit of Grid::altitude() gained: 0 to 1000.
  double descent = 0;       ///< Cost for each map unit lost: 0 to 1000.
  double turn_penalty = 0;  ///< Cost of each 45° of turning, in map units: 0 to 1000.
};

}  // namespace veer
