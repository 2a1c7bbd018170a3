#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/planners/search.hpp>

#include "core/cell_array.hpp"
#include "fields/distance/distance_sweep.hpp"
#include "pose/lattice/obstacle_bits.hpp"
#include "pose/lattice/outline.hpp"

namespace veer::lattice {

// A grid as one body meets it: the obstacles, the room around each cell, and the cells where the
// origin may be. It follows the grid's journal in pieces that are small enough for a budget.
class Ground {
 public:
  struct Settings {
    UnknownCells unknown;
    bool walled_in;  // The grid's edge is an obstacle.
    int border;      // The furthest from a cell of the grid that obstacles are asked about.
  };

  // `source` and `outline` must outlive it.
  Ground(const Grid& source, const Outline& outline, const Settings& settings);

  // Calls `on_change(Cell)` for each change that it reads, or `on_rebuild()`. Returns whether it
  // has caught up. What follows is right only then.
  template <class OnChange, class OnRebuild>
  bool catch_up(Search& search, OnChange&& on_change, OnRebuild&& on_rebuild) {
    constexpr std::size_t kChangesInAUnit = 8;
    while (!is_current()) {
      if (!search.may_work()) return false;
      if (cursor_.must_rebuild()) {
        rebuild();
        on_rebuild();
      } else if (!sweep_.done() || cursor_.caught_up()) {
        search.count_work(sweep_a_row());
      } else {
        for (const Change& change : cursor_.next_batch(kChangesInAUnit)) {
          read(change);
          on_change(change.cell);
        }
        search.count_work(1);
      }
    }
    return true;
  }

  // The source, with the cells closed where the body would be too near at every heading.
  [[nodiscard]] const Grid& origins() const { return origins_; }
  [[nodiscard]] const ObstacleBits& obstacles() const { return obstacles_; }
  // Whole cells to the nearest obstacle's centre, up to a little past the outline's reach.
  [[nodiscard]] int room_at(Cell cell) const { return room_[origins_.index_of(cell)]; }

  // From the body to the nearest obstacle. From `limit` on, it may be too low. Obstacles that are
  // within the margin at `leaving` count as if the body were then just outside it, and the grid's
  // edge does not count if it is near there.
  [[nodiscard]] double gap_at(Pose pose, double limit, const Axes* leaving = nullptr) const;

  // The work of gap_at() since the last call, in expansions.
  [[nodiscard]] std::int64_t take_work() const { return std::exchange(effort_, 0) / 4; }

 private:
  static constexpr int kBlockSide = 64;

  [[nodiscard]] bool is_current() const {
    return cursor_.caught_up() && dirty_blocks_.empty() && sweep_.done();
  }
  [[nodiscard]] bool is_obstacle(CellCost cost) const {
    return cost == kLethal || (cost == kUnknown && settings_.unknown == UnknownCells::kBlocked);
  }
  [[nodiscard]] CellCost origin_cost(CellCost cost, bool is_too_near) const {
    return is_too_near && !is_obstacle(cost) ? kInscribed : cost;
  }
  [[nodiscard]] bool is_near_edge(Point point) const {
    return !origins_.bounds()
                .padded(-static_cast<int>(outline_->reach()))
                .contains(cell_under(point));
  }
  void rebuild();
  void read(const Change& change);
  void mark_dirty(Box box);
  std::int64_t sweep_a_row();

  const Grid* source_;
  const Outline* outline_;
  Settings settings_;
  ChangeCursor cursor_;
  DistanceSweep sweep_;
  std::vector<std::uint8_t> roots_;  // Of each square that the sweep gives.
  SquaredDistance least_square_;     // Of the distance from an open origin to an obstacle.
  Grid origins_;
  ObstacleBits obstacles_;
  CellArray<std::uint8_t> room_;
  CellArray<bool> too_near_;
  std::vector<CellCost> row_;
  mutable std::int64_t effort_ = 0;
  int blocks_across_ = 0;
  std::vector<Box> dirty_;  // For each block, the cells of it that must be swept.
  std::vector<std::size_t> dirty_blocks_;
};

}  // namespace veer::lattice
