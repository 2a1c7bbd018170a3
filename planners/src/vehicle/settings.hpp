#pragma once

#include <veer/planners/navigator_options.hpp>

namespace veer::navigation {

inline constexpr int kMostDelayedPeriods = 64;

// How far the robot reaches to either side as it drives straight.
double half_width(const Footprint& body);

// `options` with the inflation filled in. Throws Error if one is out of range.
NavigatorOptions completed(NavigatorOptions options, double resolution);

}  // namespace veer::navigation
