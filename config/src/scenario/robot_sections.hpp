#pragma once

// The readers of what only a differential agent has. docs/robot-scenarios.md lists the keys.

#include "scenario/sections.hpp"

namespace veer {

// robot_world.cpp

// An empty floor, from `bounds` and `resolution`.
Map read_floor(const Section& world);
// Also draws them on `grid`, and appends the file that it reads to `inputs`.
Discs read_discs(const YamlValue& value, std::uint64_t seed, Grid& grid,
                 std::vector<std::filesystem::path>& inputs);

// robot_agent.cpp

bool describes_robot(const Section& document);
// Keeps its start and goal open in a generated world.
void add_robot_needs(const Section& document, WorldNeeds& needs);
// The scenario's map and planner must be read.
RobotSettings read_robot(const Section& document, const WorldNeeds& needs, Scenario& scenario);

}  // namespace veer
