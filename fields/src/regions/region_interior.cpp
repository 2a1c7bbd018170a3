#include "fields/regions/region_interior.hpp"

#include <algorithm>
#include <bit>

namespace veer {
namespace {

constexpr std::size_t kMostRegionCells =
    std::size_t{RegionMap::kLongestRoom} * RegionMap::kLongestRoom;
constexpr std::size_t kInteriorRingSize = std::bit_ceil(kMostRegionCells);

}  // namespace

RegionInterior::RegionInterior() : ring_(kInteriorRingSize) {
  places_.reserve(kMostRegionCells);
  step_costs_.reserve(kMostRegionCells);
  crossings_.reserve(kMostRegionCells);
}

int RegionInterior::load(const StepCosts& steps, const RegionMap& map, RegionId id) {
  box_ = map.regions()[id].box;
  plain_ = steps.grid().terrain().empty() && steps.grid().altitude().empty();
  const int cells = box_.width() * box_.height();
  places_.resize(cells);
  step_costs_.resize(cells);
  crossings_.clear();
  for_each_cell(box_, [&](Cell cell) {
    if (map.region_at(cell) == id) load_cell(steps, map, cell);
  });
  std::ranges::sort(crossings_, {}, &Crossing::into);
  return 2 * cells;
}

void RegionInterior::load_cell(const StepCosts& steps, const RegionMap& map, Cell cell) {
  const RegionId here = map.region_at(cell);
  std::array<Cost, kDirections>& costs = step_costs_[index_of(cell)];
  unsigned open = 0;
  DirectionSet inward = 0;
  for (Direction direction = 0; direction < steps.moves().size(); ++direction) {
    const Cell next = cell + kSteps[direction];
    const RegionId there = map.region_at(next);
    const bool diagonal = is_diagonal(direction);
    const unsigned beside = diagonal ? only(direction - 4) | only((direction + 1) % 4) : 0;
    if (there == kNoRegion || (open & beside) != beside) continue;
    open |= only(direction);
    const CellCost entered = steps.grid().at(next);
    costs[direction] = !plain_    ? steps.step(cell, next)
                       : diagonal ? steps.diagonal_onto(entered)
                                  : steps.straight_onto(entered);
    if (there == here) {
      inward |= only(direction);
    } else {
      crossings_.push_back({there, cell, direction});
    }
  }
  places_[index_of(cell)].inward = inward;
}

// A region is small and its steps cost much the same, so correcting labels in first-in, first-out
// order (Bellman, 1958) beats keeping them sorted.
int RegionInterior::spread_from(std::span<const Crossing> sources) {
  for (Place& place : places_) place.cost = Cost::infinite();
  std::size_t taken = 0;
  std::size_t added = 0;
  const auto offer = [&](int index, Cost cost) {
    Place& place = places_[index];
    if (!(cost < place.cost)) return;
    place.cost = cost;
    if (!place.queued) ring_[added++ % kInteriorRingSize] = static_cast<std::uint16_t>(index);
    place.queued = true;
  };
  for (const Crossing& source : sources) offer(index_of(source.from), Cost{});
  const int width = box_.width();
  while (taken < added) {
    const int index = ring_[taken++ % kInteriorRingSize];
    places_[index].queued = false;
    const Cost cost = places_[index].cost;
    for_each_direction(places_[index].inward, [&](Direction direction) {
      offer(index + kSteps[direction].dy * width + kSteps[direction].dx,
            cost + step_costs_[index][direction]);
    });
  }
  return 4 * static_cast<int>(taken);
}

Cost RegionInterior::cost_out_by(std::span<const Crossing> exits) const {
  Cost least = Cost::infinite();
  for (const Crossing& exit : exits) {
    const int index = index_of(exit.from);
    least = std::min(least, places_[index].cost + step_costs_[index][exit.direction]);
  }
  return least;
}

}  // namespace veer
