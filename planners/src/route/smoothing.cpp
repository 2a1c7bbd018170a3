// Line-of-sight smoothing, then an elastic band (Quinlan and Khatib, 1993). Here the band's forces
// come from the planner's own costs: on a cheapest curve the curvature equals the sideways slope of
// the cost's logarithm. A band cannot jump over an obstacle, so a route adapts to each scan and
// still keeps its side.

#include "route/smoothing.hpp"

namespace veer::navigation {
namespace {

// Never dropping two neighbours in one pass keeps a pass linear in the route's length.
bool cut_alternate_corners(const CostSurface& surface, std::vector<Point>& corners) {
  constexpr double kRounding = 1e-9;
  std::size_t kept = 1;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (i + 1 < corners.size()) {
      const Point from = corners[kept - 1];
      const double direct = surface.line_cost(from, corners[i + 1]);
      if (std::isfinite(direct) && direct <= surface.line_cost(from, corners[i]) +
                                                 surface.line_cost(corners[i], corners[i + 1]) +
                                                 kRounding) {
        ++i;
      }
    }
    corners[kept++] = corners[i];
  }
  const bool shorter = kept < corners.size();
  corners.resize(kept);
  return shorter;
}

Point eased(const CostSurface& surface, Point before, Point point, Point after) {
  constexpr double kDamping = 0.6;
  const Point chord = after - before;
  const double span = norm(chord);
  if (span == 0) return point;
  const double probe = surface.resolution();
  const Point left = Point{-chord.y, chord.x} * (1 / span);
  const double slope =
      (surface.log_weight_at(point + left * probe) - surface.log_weight_at(point - left * probe)) /
      (2 * probe);
  const double bulge = std::clamp(-slope * span * span / 8, -probe, probe);
  const Point rest = before + chord * 0.5 + left * bulge;
  return point + (rest - point) * kDamping;
}

}  // namespace

void draw_line(const CostSurface& surface, Point from, const Path& path, Point to,
               std::vector<Point>& corners) {
  constexpr int kMostPasses = 8;
  const Frame& frame = surface.grid().frame();
  const std::span<const Cell> cells = path.corners();
  corners.assign(1, from);
  // The exact ends stand for their cells' centres where they can, or each would add a kink.
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool is_last = i + 1 == cells.size();
    const Point next = is_last ? to : frame.centre_of(cells[i + 1]);
    if ((i == 0 || is_last) && surface.open_between(corners.back(), next)) continue;
    corners.push_back(frame.centre_of(cells[i]));
  }
  corners.push_back(to);
  for (int pass = 0; pass < kMostPasses; ++pass) {
    if (!cut_alternate_corners(surface, corners)) return;
  }
}

void relax(const CostSurface& surface, std::span<Point> points, double length, int rounds) {
  std::size_t end = 1;
  for (; end + 1 < points.size() && length > 0; ++end) {
    length -= norm(points[end] - points[end - 1]);
  }
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 2; i < end; ++i) {
      const auto is_open = [&](Point via) {
        return surface.open_between(points[i - 1], via) && surface.open_between(via, points[i + 1]);
      };
      const Point moved = eased(surface, points[i - 1], points[i], points[i + 1]);
      if (is_open(moved) || !is_open(points[i])) points[i] = moved;
    }
  }
}

}  // namespace veer::navigation
