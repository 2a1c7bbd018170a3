#pragma once

#include <filesystem>
#include <string>

#include "config/generate/generator.hpp"

namespace veer {

// A scenario, as YAML, with the events and the first trip of `world`. `map` is how it is to name
// the saved map. Throws Error if there are more events than a YAML file may hold.
std::string scenario_text(const GeneratedWorld& world, const std::filesystem::path& map);

}  // namespace veer
