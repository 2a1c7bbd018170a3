#pragma once

#include <filesystem>

#include <veer/planners/registry.hpp>

namespace veer::gallery {

// Draws every planner's route on one map.
void draw_routes(const Registry& registry, const std::filesystem::path& picture);

// Prints a table of the routes, work and time of some planners over a file of queries.
void print_figures(const Registry& registry, const std::filesystem::path& queries,
                   const std::filesystem::path& map);

}  // namespace veer::gallery
