#include "fields/regions/region_graph.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace veer {
namespace {

// What is reserved, beyond the needs of all but the most intricate maps.
constexpr std::size_t kCellsPerReservedPortal = 4;
constexpr std::size_t kReservedCostsPerPortal = 8;
constexpr std::size_t kMostPortalsReserved = std::size_t{1} << 20;
constexpr std::size_t kReservedNeighbours = 256;

// The straight crossing nearest the middle of them all. Both regions choose the same one.
const Crossing& middle_of(std::span<const Crossing> crossings) {
  const auto doubled_centre = [](const Crossing& crossing) {
    return Cell{crossing.from.x + crossing.to().x, crossing.from.y + crossing.to().y};
  };
  Box bounds;
  for (const Crossing& crossing : crossings) bounds = bounds.including(doubled_centre(crossing));
  return *std::ranges::min_element(crossings, {}, [&](const Crossing& crossing) {
    const Cell centre = doubled_centre(crossing);
    const int dx = 2 * centre.x - bounds.min.x - bounds.max.x;
    const int dy = 2 * centre.y - bounds.min.y - bounds.max.y;
    return std::tuple(dx * dx + dy * dy, centre.y, centre.x);
  });
}

}  // namespace

RegionGraph::RegionGraph(const StepCosts& steps, Passing passing)
    : steps_(&steps), passing_(passing), map_(steps) {
  ways_out_.reserve(kReservedNeighbours);
  reset();
}

void RegionGraph::reset() {
  map_.reset();
  measuring_ = kNoRegion;
  tables_.clear();
  portals_.clear();
  costs_.clear();
  const std::size_t reserved =
      std::min(steps_->grid().cells().size() / kCellsPerReservedPortal + 1, kMostPortalsReserved);
  tables_.reserve(reserved);
  portals_.reserve(reserved);
  costs_.reserve(reserved * kReservedCostsPerPortal);
}

void RegionGraph::apply(std::span<const Change> changes) {
  map_.apply(changes);
  if (measuring_ != kNoRegion && !map_.ready()) map_.put_back(std::exchange(measuring_, kNoRegion));
}

int RegionGraph::advance() {
  if (!map_.ready()) return map_.advance();
  const int work =
      measuring_ == kNoRegion ? find_portals(map_.take_altered()) : measure_from(next_entry_++);
  if (measuring_ != kNoRegion && next_entry_ == portals_of(measuring_).end) measuring_ = kNoRegion;
  return work;
}

int RegionGraph::find_portals(RegionId region) {
  if (map_.regions()[region].kind == RegionKind::kDissolved) return 0;
  const int work = interior_.load(*steps_, map_, region);
  group_crossings();
  Portals& portals = table_with_room(region, ways_out_.size()).portals;
  portals.end = portals.first;
  for (const std::span<const Crossing> crossings : ways_out_) {
    Portal& portal = portals_[portals.end];
    portal = {.region = region, .neighbour = crossings.front().into};
    for (const Crossing& crossing : crossings) portal.cells = portal.cells.including(crossing.from);
    link(portals.end++);
  }
  measuring_ = region;
  next_entry_ = portals.first;
  return work;
}

void RegionGraph::group_crossings() {
  std::vector<Crossing>& all = interior_.crossings();
  const bool at_the_middle = passing_ == Passing::kAtTheMiddle;
  // Whatever a diagonal step joins, two straight ones do.
  if (at_the_middle)
    std::erase_if(all, [](const Crossing& way) { return is_diagonal(way.direction); });
  ways_out_.clear();
  for (auto first = all.begin(); first != all.end();) {
    const auto end = std::ranges::upper_bound(first, all.end(), first->into, {}, &Crossing::into);
    const std::span<const Crossing> group(first, end);
    ways_out_.push_back(at_the_middle ? std::span(&middle_of(group), 1) : group);
    first = end;
  }
}

// A share that is too small is abandoned for a larger one, so the waste stays in proportion.
RegionGraph::Table& RegionGraph::table_with_room(RegionId region, std::size_t portals) {
  tables_.resize(map_.regions().size());
  Table& table = tables_[region];
  if (table.room < portals) {
    table.room = std::max(portals, table.room + table.room / 2);
    table.portals.first = static_cast<PortalId>(portals_.size());
    table.first_cost = costs_.size();
    portals_.resize(portals_.size() + table.room);
    costs_.resize(costs_.size() + table.room * table.room);
  }
  return table;
}

// If the neighbour has yet to be measured again, it will make this link then.
void RegionGraph::link(PortalId id) {
  const Portals others = portals_of(portals_[id].neighbour);
  for (PortalId other = others.first; other < others.end; ++other) {
    if (portals_[other].neighbour != portals_[id].region) continue;
    portals_[id].twin = other;
    portals_[other].twin = id;
  }
}

int RegionGraph::measure_from(PortalId entry) {
  const Portals portals = portals_of(measuring_);
  const int work = interior_.spread_from(ways_out_[entry - portals.first]);
  for (PortalId exit = portals.first; exit < portals.end; ++exit) {
    costs_[place_of(entry, exit)] = interior_.cost_out_by(ways_out_[exit - portals.first]);
  }
  return work;
}

}  // namespace veer
