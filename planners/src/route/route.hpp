#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/archive.hpp"
#include "route/cost_surface.hpp"

namespace veer::navigation {

// How much of a route can be driven on the present costmap.
struct Survey {
  double open_length = 0;  // Up to the first closed cell, or the end.
  double cost = HUGE_VAL;  // Of the whole route; infinite if it is cut or empty.

  [[nodiscard]] bool open() const { return std::isfinite(cost); }
};

// A line in the world, as closely spaced points. It is used up from the front as the robot moves.
class Route {
 public:
  // With a `capacity` other than 0, it holds at most that many points and never allocates again.
  explicit Route(std::size_t capacity) : capacity_(capacity) { points_.reserve(capacity); }

  [[nodiscard]] bool empty() const { return points_.empty(); }
  [[nodiscard]] std::span<const Point> points() const { return std::span(points_).subspan(first_); }
  [[nodiscard]] std::span<Point> points() { return std::span(points_).subspan(first_); }

  void clear();
  // Joins `corners` with points at most `spacing` apart. False, and empty, if they do not fit.
  bool assign(std::span<const Point> corners, double spacing);
  // Moves the front to the point nearest `position`, looking at most `horizon` along the route.
  void advance_to(Point position, double horizon);

  // The point `distance` along the route, or its end. The route must not be empty.
  [[nodiscard]] Point point_at(double distance) const;
  // Within `escape` of its front, the route may begin with inscribed cells. So it may end, if it
  // was made to end among them.
  [[nodiscard]] Survey survey(const CostSurface& surface, double escape) const;
  void let_end_tightly() { ends_tightly_ = true; }

  void archive(Archive& archive) { archive(points_, first_, ends_tightly_); }

 private:
  std::size_t capacity_;
  std::vector<Point> points_;
  std::size_t first_ = 0;
  bool ends_tightly_ = false;
};

}  // namespace veer::navigation
