#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <veer/planners/navigator_options.hpp>

#include "config/yaml/override.hpp"

namespace veer {

// As load_navigator_options(), with `overrides` on top of the scenario, or in place of one.
NavigatorOptions read_robot_query(const std::optional<std::filesystem::path>& scenario,
                                  const std::vector<Override>& overrides, std::size_t robot = 0);

}  // namespace veer
