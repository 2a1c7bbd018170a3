#pragma once

#include <veer/planners/navigator_options.hpp>

namespace veer::navigation {

inline constexpr int kMostDelayedPeriods = 64;

// `options` with the inflation filled in. Throws Error if one is out of range.
NavigatorOptions completed(NavigatorOptions options, double resolution);

}  // namespace veer::navigation
