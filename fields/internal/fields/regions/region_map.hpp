#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "core/cell_array.hpp"
#include "fields/tiles/tiling.hpp"
#include "fields/tiles/work_list.hpp"

namespace veer {

// The number of a region. Those of dissolved regions are used again.
using RegionId = int;
inline constexpr RegionId kNoRegion = 0;

enum class RegionKind : std::uint8_t { kDissolved, kRoom, kCorridor, kBlock };

struct Region {
  RegionKind kind = RegionKind::kDissolved;
  Box box;
};

// The open cells of a grid, divided into connected regions.
//
// What walls and doors enclose is a room, or a corridor if it is long and narrow. Ground too wide
// for that is cut into blocks along a fixed lattice. A change dissolves only the regions that it
// touches, and they are found again just as they would be from scratch.
class RegionMap {
 public:
  static constexpr int kBlockSide = 16;
  static constexpr int kLongestRoom = 48;

  // `steps` must outlive this.
  explicit RegionMap(const StepCosts& steps);

  // After the grid was replaced.
  void reset();
  void apply(std::span<const Change> changes);

  // Call advance() until ready(). It returns about how many cells it looked at.
  [[nodiscard]] bool ready() const {
    return to_survey_.empty() && to_clear_.empty() && to_fill_.empty();
  }
  int advance();

  // The rest need ready().

  // kNoRegion unless `cell` is open.
  [[nodiscard]] RegionId region_at(Cell cell) const {
    return steps_->grid().contains(cell) ? ids_[steps_->grid().index_of(cell)] : kNoRegion;
  }
  // By their numbers.
  [[nodiscard]] std::span<const Region> regions() const { return regions_; }
  // The regions that are new, or next to one that was dissolved, since they were last taken.
  [[nodiscard]] bool any_altered() const { return !altered_.empty(); }
  RegionId take_altered() { return altered_.take(); }
  void put_back(RegionId id) { altered_.add(id); }

 private:
  using Flags = std::uint8_t;
  static constexpr Flags kOpen = 1;
  static constexpr Flags kDoorToNextColumn = 2;
  static constexpr Flags kDoorToNextRow = 4;
  static constexpr Flags kGathered = 8;

  Flags& flags(Cell cell) { return flags_[steps_->grid().index_of(cell)]; }
  RegionId& id_at(Cell cell) { return ids_[steps_->grid().index_of(cell)]; }
  void dissolve(RegionId id);
  void dissolve_around(Cell cell);
  int survey(int tile);
  int clear(RegionId id);
  int fill(int tile);
  Box gather(Cell seed, Box within);
  void found_region(const Region& region);

  const StepCosts* steps_;
  Tiling tiling_;
  CellArray<Flags> flags_;
  CellArray<RegionId> ids_;
  bool blank_ = true;  // Until the first survey has ended, both hold rubbish.
  std::vector<Region> regions_;
  std::vector<RegionId> unused_;

  WorkList to_survey_;  // Tiles whose doors may have changed.
  WorkList to_clear_;   // Dissolved regions that still label cells.
  WorkList to_fill_;    // Tiles that may hold open cells with no region.
  WorkList altered_;
  std::vector<Cell> gathered_;
  std::vector<Cell> frontier_;
};

}  // namespace veer
