#pragma once

#include <optional>

#include <veer/core/grid.hpp>

#include "vehicle/body.hpp"

namespace veer::navigation {

// From the body at `place` to the nearest lethal cell, up to `most`. Without a heading, the body is
// taken to stand side on.
double gap_on_map(const Grid& costmap, const Body& body, Point place, std::optional<double> heading,
                  double most);

}  // namespace veer::navigation
