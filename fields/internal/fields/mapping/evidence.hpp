#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include <veer/fields/laser_map.hpp>

#include "fields/mapping/bit_plane.hpp"
#include "fields/sensing/view.hpp"

namespace veer::mapping {

enum class Verdict : std::uint8_t { kNothing, kClear, kOccupied };

using Centiseconds = std::uint32_t;  // It may wrap: only differences are used.

// The last return that ended in a cell.
struct Mark {
  Centiseconds hit_at = 0;
  sensing::SensorSet owners = 0;  // Those that have seen it, and have not seen through it since.
  sensing::Source source = sensing::kNoSource;
  std::uint8_t x = 0;  // Where in the cell, in 256ths.
  std::uint8_t y = 0;
  std::uint8_t height = 0;  // In steps of kHeightStep.
  std::uint8_t misses = 0;  // Since the return.
};
inline constexpr double kHeightStep = 0.02;

// Each cell's log-odds of occupancy (Moravec and Elfes, 1985), between limits so that it can change
// its mind. A cell has a Mark from its first hit until it is as free as a cell can be.
class Evidence {
 public:
  // Throws Error if the options' log-odds or time are out of range.
  Evidence(Box bounds, const LaserMapOptions& options);

  [[nodiscard]] Verdict at(Cell cell) const {
    const std::int8_t odds = odds_[index_of(cell)];
    return odds == 0 ? Verdict::kNothing : odds > 0 ? Verdict::kOccupied : Verdict::kClear;
  }
  // Whether more than one scan has seen through it.
  [[nodiscard]] bool is_surely_clear(Cell cell) const {
    return odds_[index_of(cell)] <= std::max(least_, 2 * miss_);
  }
  // Cells that another miss would not change.
  [[nodiscard]] const BitPlane& settled() const { return settled_; }
  [[nodiscard]] const BitPlane& marked() const { return marked_; }
  [[nodiscard]] const Mark& mark(Cell cell) const { return marks_[index_of(cell)]; }

  void set_time(double time);
  [[nodiscard]] double age_of(Cell cell) const { return (now_ - mark(cell).hit_at) / 100.0; }
  [[nodiscard]] bool has_expired(Cell cell) const { return now_ - mark(cell).hit_at >= lifetime_; }
  [[nodiscard]] bool can_expire() const { return lifetime_ != kForEver; }

  // The mark's time is filled in, and its owners are added to those that it had.
  void hit(Cell cell, Mark mark);
  void miss(Cell cell);
  void disown(Cell cell, sensing::SensorSet owner) {
    sensing::SensorSet& owners = marks_[index_of(cell)].owners;
    owners = static_cast<sensing::SensorSet>(owners & ~owner);
  }
  // Back to knowing nothing of it.
  void erase(Cell cell);

  struct Lifted {
    Mark mark;
    std::int8_t odds;
  };
  // To move a mark.
  Lifted lift(Cell cell);
  void put(Cell cell, const Lifted& lifted);

  // Follows a grid that grew to `bounds` and moved its old cells by `shift`.
  void grow(Box bounds, Offset shift);
  void archive(Archive& archive);

 private:
  static constexpr Centiseconds kForEver = ~Centiseconds{0};

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(bounds_.width()) + cell.x;
  }
  void add(Cell cell, int odds);
  void set_odds(Cell cell, int odds);

  Box bounds_;
  int hit_;
  int miss_;
  int least_;
  int most_;
  Centiseconds lifetime_ = kForEver;
  Centiseconds now_ = 0;
  double time_ = -HUGE_VAL;        // What now_ stands for, in seconds.
  std::vector<std::int8_t> odds_;  // 0 only while nothing is known.
  std::vector<Mark> marks_;
  BitPlane settled_;
  BitPlane unsettled_;  // The other cells of which something is known.
  BitPlane marked_;
};

}  // namespace veer::mapping
