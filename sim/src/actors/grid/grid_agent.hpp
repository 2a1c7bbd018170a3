#pragma once

#include <memory>

#include "actors/actors.hpp"
#include "run/run.hpp"
#include "world/world.hpp"

namespace veer {

// An agent that stands on a cell, asks its planner at every tick and takes one step of the answer.
// The arguments must outlive the result. Throws Error if the planner refuses the scenario.
std::unique_ptr<Actors> make_actors(const GridAgentSettings& settings, Run& run, World& world);

}  // namespace veer
