#include "planners/group/ferry/ferry_moves.hpp"

#include <algorithm>
#include <limits>

#include <veer/core/error.hpp>

namespace veer {
namespace {

CostModel confined(CostModel costs, const FerryRules& rules, bool to_water) {
  for (int kind = 0; kind <= std::numeric_limits<TerrainKind>::max(); ++kind) {
    if ((std::ranges::count(rules.water, kind) > 0) == to_water) continue;
    costs.terrain[static_cast<TerrainKind>(kind)] = std::numeric_limits<double>::infinity();
  }
  return costs;
}

}  // namespace

FerryMoves::FerryMoves(const Grid& grid, const CostModel& costs, const FerryRules& rules)
    : anywhere_(grid, costs),
      land_(grid, confined(costs, rules, false)),
      water_(grid, confined(costs, rules, true)),
      boarding_(rules.boarding) {
  if (costs.turn_penalty > 0) throw Error("a ferry does not support costs.turn_penalty");
  if (grid.terrain().empty()) throw Error("a ferry needs a map with terrain");
}

Cost FerryMoves::transfer(Cell from, Cell to) const {
  if ((from.x != to.x && from.y != to.y) || water_.open(from) == water_.open(to))
    return Cost::infinite();
  const double resolution = anywhere_.grid().frame().resolution();
  return anywhere_.step(from, to) + Cost::of_cells(boarding_ / resolution);
}

Cost FerryMoves::tick(FerryState from, FerryState to) const {
  if (from.aboard() != to.aboard()) {
    return from.ferry == to.ferry ? transfer(from.traveller, to.traveller) : Cost::infinite();
  }
  const Cost sailing = from.ferry == to.ferry ? Cost{} : sail(from.ferry, to.ferry);
  if (from.aboard() || from.traveller == to.traveller) return sailing;
  return std::max(sailing, walk(from.traveller, to.traveller));
}

}  // namespace veer
