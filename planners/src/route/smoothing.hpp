#pragma once

#include <span>
#include <vector>

#include "route/cost_surface.hpp"

namespace veer::navigation {

// Fills `corners` with a line from `from` along `path` to `to`, less each corner that a straight,
// open line can skip at no greater cost.
void draw_line(const CostSurface& surface, Point from, const Path& path, Point to,
               std::vector<Point>& corners);

// Eases the first `length` of a line of closely spaced points towards the cheapest curve nearby.
// It keeps both ends and the first leg, and never moves onto a closed cell.
void relax(const CostSurface& surface, std::span<Point> points, double length, int rounds);

}  // namespace veer::navigation
