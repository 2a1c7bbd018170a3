#pragma once

#include <optional>

#include "route/cost_surface.hpp"
#include "vehicle/body.hpp"

namespace veer::navigation {

// Where the robot is to go next.
struct Goal {
  Point position;
  std::optional<double> heading;
  double tolerance = 0;
  std::optional<Point> next{};  // If the robot is to pass through without stopping.
};

// The point for a route to end at: the goal itself if its cell is open, or else a place within its
// tolerance where the body keeps `margin`. Such a place may be narrower than a cell.
std::optional<Point> place_for(const Goal& goal, const CostSurface& surface, const Body& body,
                               double margin);

}  // namespace veer::navigation
