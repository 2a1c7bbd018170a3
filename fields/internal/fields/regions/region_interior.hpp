#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/directions.hpp"
#include "fields/regions/region_map.hpp"

namespace veer {

// A legal step out of a region.
struct Crossing {
  RegionId into = kNoRegion;
  Cell from;
  Direction direction = 0;

  [[nodiscard]] Cell to() const { return from + kSteps[direction]; }
};

// One region at a time, copied out to measure the cheapest ways across it.
class RegionInterior {
 public:
  RegionInterior();

  // Returns about how many cells it looked at, and so does spread_from().
  int load(const StepCosts& steps, const RegionMap& map, RegionId id);
  // Every way out, in the order of the regions that they lead into.
  std::vector<Crossing>& crossings() { return crossings_; }

  // Finds the cheapest routes that begin where one of `sources` does and stay inside.
  int spread_from(std::span<const Crossing> sources);
  // The least cost of such a route that ends by taking one of `exits`.
  [[nodiscard]] Cost cost_out_by(std::span<const Crossing> exits) const;

 private:
  struct Place {
    Cost cost;
    DirectionSet inward = 0;  // The legal steps that stay inside.
    bool queued = false;
  };

  [[nodiscard]] int index_of(Cell cell) const {
    return (cell.y - box_.min.y) * box_.width() + cell.x - box_.min.x;
  }
  void load_cell(const StepCosts& steps, const RegionMap& map, Cell cell);

  Box box_;
  bool plain_ = true;  // A step's cost depends only on the byte of the cell entered.
  std::vector<Place> places_;
  std::vector<std::array<Cost, kDirections>> step_costs_;
  std::vector<Crossing> crossings_;
  std::vector<std::uint16_t> ring_;
};

}  // namespace veer
