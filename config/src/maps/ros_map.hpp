#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <veer/config/map.hpp>

#include "yaml/yaml.hpp"

namespace veer {

class OutputSet;

// The map that `document`, read from `file`, describes. Its image is appended to `inputs`.
Map read_ros_map(const YamlValue& document, const std::filesystem::path& file,
                 std::vector<std::filesystem::path>& inputs);

// `image` is a .pgm or a .png in the folder of `file`. Returns what the format could not hold.
std::vector<std::string> write_ros_map(const Map& map, const std::filesystem::path& file,
                                       const std::filesystem::path& image, OutputSet& outputs);

}  // namespace veer
