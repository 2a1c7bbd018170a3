#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <veer/core/frame.hpp>

namespace veer {

// Rounded to `places`, with no trailing zeros and no "-0": "4", "41.87". Machines agree on it.
std::string decimal_text(double value, int places = 6);
// "(4, 1.5)".
std::string point_text(Point point);
// "1 step", "2 steps".
std::string count_text(std::int64_t count, std::string_view noun);
// Three digits and a fitting unit: "12.3 ms".
std::string duration_text(double seconds);

}  // namespace veer
