#pragma once

#include <veer/core/cell.hpp>

namespace veer {

/// A position in the world, in map units: metres on a robot.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

/// A position in map units and a heading in radians, turning from the x axis towards the y axis.
struct Pose {
  double x = 0;
  double y = 0;
  double yaw = 0;

  [[nodiscard]] constexpr Point position() const { return {x, y}; }
  friend constexpr bool operator==(Pose, Pose) = default;
};

/// Where a grid lies in the world. Immutable, so any thread may use it.
class Frame {
 public:
  /// Cells of side 1, with the origin at (0, 0).
  Frame() = default;
  /// `origin` is the outer corner of cell (0, 0), and its yaw turns the grid about that corner.
  /// Throws Error unless everything is finite and `resolution` is positive.
  Frame(double resolution, Pose origin);

  /// The side of a cell, in map units.
  [[nodiscard]] double resolution() const { return resolution_; }
  [[nodiscard]] Pose origin() const { return origin_; }

  /// Where the middle of `cell` is in the world.
  [[nodiscard]] Point centre_of(Cell cell) const;
  /// The cell that holds `point`. It may lie outside the grid; for a non-finite point it does.
  [[nodiscard]] Cell cell_at(Point point) const;
  /// The frame whose cell (0, 0) is this frame's `cell`.
  [[nodiscard]] Frame starting_at(Cell cell) const;

  friend bool operator==(const Frame&, const Frame&) = default;

 private:
  [[nodiscard]] Point to_world(double columns, double rows) const;

  double resolution_ = 1;
  Pose origin_;
  double cos_yaw_ = 1;
  double sin_yaw_ = 0;
};

}  // namespace veer
