#include "fields/regions/region_map.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "fields/openness.hpp"
#include "regions/doors.hpp"

namespace veer {
namespace {

// Room is reserved for regions this small on average. Only a more intricate map allocates again.
constexpr std::size_t kCellsPerReservedRegion = 8;

bool fits_a_room(Box box) { return std::max(box.width(), box.height()) <= RegionMap::kLongestRoom; }

RegionKind kind_of_enclosure(Box box) {
  const int breadth = std::min(box.width(), box.height());
  const int length = std::max(box.width(), box.height());
  return breadth <= kWidestDoor && length >= 3 * breadth ? RegionKind::kCorridor
                                                         : RegionKind::kRoom;
}

}  // namespace

RegionMap::RegionMap(const StepCosts& steps) : steps_(&steps) {
  constexpr std::size_t kMostGathered = std::size_t{kLongestRoom + 2} * (kLongestRoom + 2);
  gathered_.reserve(kMostGathered);
  frontier_.reserve(kMostGathered);
  reset();
}

void RegionMap::reset() {
  const Grid& grid = steps_->grid();
  tiling_ = Tiling(grid.bounds(), kBlockSide);
  flags_.resize(grid.cells().size());
  ids_.resize(grid.cells().size());
  blank_ = true;
  const std::size_t reserved = grid.cells().size() / kCellsPerReservedRegion + 2;
  regions_.reserve(reserved);
  regions_.assign(1, {});
  unused_.reserve(reserved);
  unused_.clear();
  to_survey_.fill(tiling_.count());
  to_fill_.fill(tiling_.count());
  to_clear_.reset(reserved);
  altered_.reset(reserved);
}

void RegionMap::apply(std::span<const Change> changes) {
  for (const Change& change : changes) {
    if (steps_->straight_onto(change.before) == steps_->straight_onto(change.after)) continue;
    if (!blank_) dissolve_around(change.cell);
    if (!opens_or_closes(*steps_, change)) continue;
    tiling_.for_each_tile(Box::around(change.cell, kDoorReach),
                          [&](int tile) { to_survey_.add(tile); });
  }
}

int RegionMap::advance() {
  if (!to_survey_.empty()) return survey(to_survey_.take());
  blank_ = false;
  return to_clear_.empty() ? fill(to_fill_.take()) : clear(to_clear_.take());
}

void RegionMap::dissolve(RegionId id) {
  if (regions_[id].kind == RegionKind::kDissolved) return;
  regions_[id].kind = RegionKind::kDissolved;
  to_clear_.add(id);
}

void RegionMap::dissolve_around(Cell cell) {
  for_each_cell(Box::around(cell, 1), [&](Cell near) { dissolve(region_at(near)); });
  to_fill_.add(tiling_.tile_of(cell));
}

int RegionMap::survey(int tile) {
  const Box box = tiling_.box_of(tile);
  std::array<std::array<Flags, kBlockSide>, kBlockSide> found{};
  const auto flag = [&](Cell cell) -> Flags& {
    return found[cell.y - box.min.y][cell.x - box.min.x];
  };
  for_each_door_cell(*steps_, box, {1, 0}, [&](Cell cell) { flag(cell) |= kDoorToNextColumn; });
  for_each_door_cell(*steps_, box, {0, 1}, [&](Cell cell) { flag(cell) |= kDoorToNextRow; });
  for_each_cell(box, [&](Cell cell) {
    if (steps_->open(cell)) flag(cell) |= kOpen;
    if (blank_) {
      id_at(cell) = kNoRegion;
    } else if (flags(cell) != flag(cell)) {
      dissolve_around(cell);
    }
    flags(cell) = flag(cell);
  });
  return 2 * box.width() * box.height();
}

int RegionMap::clear(RegionId id) {
  const Box box = regions_[id].box.padded(1).clipped(steps_->grid().bounds());
  for_each_cell(box, [&](Cell cell) {
    RegionId& owner = id_at(cell);
    if (owner == id) owner = kNoRegion;
    if (owner != kNoRegion) altered_.add(owner);
  });
  tiling_.for_each_tile(regions_[id].box, [&](int tile) { to_fill_.add(tile); });
  unused_.push_back(id);
  return box.width() * box.height();
}

int RegionMap::fill(int tile) {
  const Box block = tiling_.box_of(tile);
  std::size_t work = 0;
  for_each_cell(block, [&](Cell seed) {
    if ((flags(seed) & kOpen) == 0 || id_at(seed) != kNoRegion) return;
    const Box enclosed = gather(seed, steps_->grid().bounds());
    work += gathered_.size();
    found_region(fits_a_room(enclosed) ? Region{kind_of_enclosure(enclosed), enclosed}
                                       : Region{RegionKind::kBlock, gather(seed, block)});
  });
  return block.width() * block.height() + static_cast<int>(work);
}

// Floods from `seed` without passing a door, and returns the bounds. It stops once they are too
// large for a room, which on open ground is soon, because it goes depth first.
Box RegionMap::gather(Cell seed, Box within) {
  Box box;
  gathered_.clear();
  frontier_.clear();
  const auto reach = [&](Cell cell, Cell door_keeper, Flags door) {
    if (!within.contains(cell) || (flags(cell) & (kOpen | kGathered)) != kOpen) return;
    if ((flags(door_keeper) & door) != 0) return;
    flags(cell) |= kGathered;
    gathered_.push_back(cell);
    frontier_.push_back(cell);
    box = box.including(cell);
  };
  reach(seed, seed, 0);
  while (!frontier_.empty() && fits_a_room(box)) {
    const Cell cell = frontier_.back();
    frontier_.pop_back();
    reach(cell - Offset{0, 1}, cell - Offset{0, 1}, kDoorToNextRow);
    reach(cell - Offset{1, 0}, cell - Offset{1, 0}, kDoorToNextColumn);
    reach(cell + Offset{0, 1}, cell, kDoorToNextRow);
    reach(cell + Offset{1, 0}, cell, kDoorToNextColumn);
  }
  for (const Cell cell : gathered_) flags(cell) ^= kGathered;
  return box;
}

// A new room may swallow blocks, which were open ground until its last wall went up.
void RegionMap::found_region(const Region& region) {
  if (unused_.empty()) {
    unused_.push_back(static_cast<RegionId>(regions_.size()));
    regions_.emplace_back();
  }
  const RegionId id = unused_.back();
  unused_.pop_back();
  regions_[id] = region;
  for (const Cell cell : gathered_) dissolve(std::exchange(id_at(cell), id));
  altered_.add(id);
}

}  // namespace veer
