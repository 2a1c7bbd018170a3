#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <veer/planners/navigator_options.hpp>

namespace veer::recording {

// A line for each option: its name, then its values. Numbers are read back exactly.
std::string options_text(NavigatorOptions options);

// Options with no line keep their defaults. A line that names no option adds to `warnings`, and
// one whose values do not fit throws Error.
NavigatorOptions parse_options(std::string_view text, std::vector<std::string>& warnings);

// A disc if there are no corners.
Footprint footprint_from(double radius, std::vector<Point> corners);

}  // namespace veer::recording
