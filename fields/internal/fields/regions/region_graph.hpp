#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "fields/regions/region_interior.hpp"
#include "fields/regions/region_map.hpp"

namespace veer {

// Where a route may pass from one region to the next.
enum class Passing : std::uint8_t {
  kAnywhere,    // Then no route on the grid costs less than its route in the graph.
  kAtTheMiddle  // Then each route in the graph is one on the grid, at that cost.
};

using PortalId = std::uint32_t;

// The way into a region from one of its neighbours.
struct Portal {
  RegionId region = kNoRegion;
  RegionId neighbour = kNoRegion;
  PortalId twin = 0;  // The way from this region into that neighbour.
  Box cells;          // Bounds those of this region that it enters. One cell, kAtTheMiddle.
};

// The portals of one region, which are numbered in a row.
struct Portals {
  PortalId first = 0;
  PortalId end = 0;
};

// The regions of a grid, the portals between them and the cost of crossing from each to each.
// After a change it measures again only the regions that were touched and their neighbours.
class RegionGraph {
 public:
  // `steps` must outlive this.
  RegionGraph(const StepCosts& steps, Passing passing);

  // As in RegionMap.
  void reset();
  void apply(std::span<const Change> changes);
  [[nodiscard]] bool ready() const {
    return map_.ready() && !map_.any_altered() && measuring_ == kNoRegion;
  }
  int advance();

  // The rest need ready().
  [[nodiscard]] const RegionMap& map() const { return map_; }
  // More than any PortalId; and how far that can rise without allocating.
  [[nodiscard]] std::size_t portal_limit() const { return portals_.size(); }
  [[nodiscard]] std::size_t portal_capacity() const { return portals_.capacity(); }
  [[nodiscard]] const Portal& portal(PortalId id) const { return portals_[id]; }
  [[nodiscard]] Portals portals_of(RegionId region) const { return tables_[region].portals; }
  // From just inside `entry`, across its region and out through `exit`, which is of the same one.
  [[nodiscard]] Cost crossing_cost(PortalId entry, PortalId exit) const {
    return costs_[place_of(entry, exit)];
  }

 private:
  // A region's share of portals_ and costs_. It passes to the next region of the same number.
  struct Table {
    Portals portals;
    std::size_t first_cost = 0;
    std::size_t room = 0;  // For this many portals.
  };

  [[nodiscard]] std::size_t place_of(PortalId entry, PortalId exit) const {
    const Table& table = tables_[portals_[entry].region];
    return table.first_cost + (entry - table.portals.first) * table.room +
           (exit - table.portals.first);
  }
  int find_portals(RegionId region);
  void group_crossings();
  Table& table_with_room(RegionId region, std::size_t portals);
  void link(PortalId id);
  int measure_from(PortalId entry);

  const StepCosts* steps_;
  Passing passing_;
  RegionMap map_;
  std::vector<Table> tables_;
  std::vector<Portal> portals_;
  std::vector<Cost> costs_;

  RegionId measuring_ = kNoRegion;
  PortalId next_entry_ = 0;
  RegionInterior interior_;
  std::vector<std::span<const Crossing>> ways_out_;  // For each portal of that region.
};

}  // namespace veer
