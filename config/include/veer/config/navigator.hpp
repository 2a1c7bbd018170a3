#pragma once

#include <cstddef>
#include <filesystem>

#include <veer/planners/navigator_options.hpp>

namespace veer {

/// The options that the simulator gives the Navigator of a scenario's robot, from the sections
/// `agent`, `planner`, `costs`, `inflation` and `seed`. With several robots under `agents`, `robot`
/// says which, from 0. It opens no other file, and needs no world, start or goal.
///
/// Throws Error with the file, the place and the cause. Any thread may call it.
[[nodiscard]] NavigatorOptions load_navigator_options(const std::filesystem::path& scenario,
                                                      std::size_t robot = 0);

}  // namespace veer
