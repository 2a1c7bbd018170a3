#pragma once

#include <array>
#include <string_view>

namespace veer {

// The values of NavigatorOptions::controller. Scenarios take them, and the suite in
// tests/unit/controllers runs over them.
inline constexpr std::array<std::string_view, 2> kControllerNames{"predictive", "pursuit"};

}  // namespace veer
