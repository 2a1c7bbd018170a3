#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include <veer/fields/laser_map.hpp>

namespace veer {

enum class Sensed : std::uint8_t { kNothing, kClear, kOccupied };

// Each cell's log-odds of occupancy (Moravec and Elfes, 1985), between limits so that it can change
// its mind. A scan counts once in a cell: the first of hit() and miss() wins.
class Evidence {
 public:
  // Throws Error if the options' log-odds or time are out of range.
  Evidence(Box bounds, const LaserMapOptions& options);

  [[nodiscard]] Sensed at(Cell cell) const { return verdict(cells_[index_of(cell)]); }

  void begin_scan(double time);
  // Each returns whether at(cell) changed.
  bool hit(Cell cell);
  bool miss(Cell cell) { return add(cells_[index_of(cell)], miss_); }
  // Leaves `cell` as it is for the rest of this scan.
  void spare(Cell cell) { cells_[index_of(cell)].scan = scan_; }

  // Drops occupied cells, all of them or those that have expired, and calls `dropped(Cell)`.
  template <class Dropped>
  void forget(bool all, Dropped&& dropped) {
    if (!all && lifetime_ == kForEver) return;
    std::erase_if(marked_, [&](Cell cell) {
      Tally& tally = cells_[index_of(cell)];
      if (tally.odds > 0 && !all && now_ - tally.hit_at < lifetime_) return false;
      tally.listed = false;
      if (tally.odds > 0) {
        tally.odds = 0;
        dropped(cell);
      }
      return true;
    });
  }

  // Follows a grid that grew to `bounds` and moved its old cells by `shift`.
  void grow(Box bounds, Offset shift);

 private:
  using Centiseconds = std::uint32_t;  // It may wrap: only differences are used.
  static constexpr Centiseconds kForEver = ~Centiseconds{0};

  struct Tally {
    Centiseconds hit_at = 0;
    std::uint16_t scan = 0;
    std::int8_t odds = 0;  // 0 only while nothing is known.
    bool listed = false;   // In marked_.
  };

  static Sensed verdict(Tally tally) {
    if (tally.odds == 0) return Sensed::kNothing;
    return tally.odds > 0 ? Sensed::kOccupied : Sensed::kClear;
  }
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(bounds_.width()) + cell.x;
  }
  bool add(Tally& tally, int odds) const {
    if (tally.scan == scan_) return false;
    const Sensed before = verdict(tally);
    const int sum = std::clamp(tally.odds + odds, least_, most_);
    tally.odds = static_cast<std::int8_t>(sum == 0 ? -1 : sum);
    tally.scan = scan_;
    return verdict(tally) != before;
  }

  Box bounds_;
  int hit_;
  int miss_;
  int least_;
  int most_;
  Centiseconds lifetime_ = kForEver;
  Centiseconds now_ = 0;
  double time_ = -HUGE_VAL;  // What now_ stands for, in seconds.
  std::uint16_t scan_ = 0;
  std::vector<Tally> cells_;
  std::vector<Cell> marked_;  // Every occupied cell, and some that were.
};

}  // namespace veer
