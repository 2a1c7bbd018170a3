#pragma once

#include <filesystem>
#include <vector>

#include <veer/config/map.hpp>
#include <veer/core/cost_model.hpp>

namespace veer {

// As load_map(file), but the letters that `costs` gives a terrain weight are open ground of that
// kind in a Moving AI map. Each file that is read is appended to `inputs`.
Map load_map(const std::filesystem::path& file, const CostModel& costs,
             std::vector<std::filesystem::path>& inputs);

// As save_map(), and returns what the format could not hold, for the user to see. A name that ends
// in .pgm or .png asks for a ROS map with that image, and a .yaml beside it.
std::vector<std::string> save_map_with_warnings(const Map& map, const std::filesystem::path& file);

}  // namespace veer
