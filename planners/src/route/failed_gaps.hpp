#pragma once

#include <array>
#include <cstddef>

#include <veer/core/change_cursor.hpp>

#include "core/archive.hpp"
#include "route/narrow_ways.hpp"

namespace veer::navigation {

// A copy of the inflated map, with the places that the robot could not pass drawn on it. Such a
// place is closed for a while, and stays dear after that. Narrow ways are drawn on it too, as open
// but dear.
class FailedGaps {
 public:
  // `inflated` must outlive it, or be replaced by follow().
  explicit FailedGaps(const Grid& inflated)
      : source_(&inflated), cursor_(inflated), grid_(inflated) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }

  void follow(const Grid& inflated);
  void catch_up(double time);
  void close(Point centre, double radius, double time);
  // Leaves every place open but dear. Returns whether any was closed.
  bool reopen();
  void forget();
  // As NarrowWays::find(). They replace any earlier ones.
  void open_narrow_ways(std::span<const Obstacle> obstacles, Point centre, double reach,
                        double room);
  void close_narrow_ways();

  void archive(Archive& archive);

 private:
  struct Gap {
    Point centre;
    double radius = 0;  // 0 if the slot is empty.
    double closed_at = 0;
    bool closed = false;
  };

  [[nodiscard]] CellCost cost_of(Cell cell) const;
  void redraw(Gap gap);
  void redraw(Box box);
  void redraw_all();

  const Grid* source_;
  ChangeCursor cursor_;
  Grid grid_;
  NarrowWays ways_;
  std::array<Gap, 16> gaps_{};
  std::size_t count_ = 0;  // Ever closed. The oldest gives up its slot.
};

}  // namespace veer::navigation
