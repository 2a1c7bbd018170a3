#pragma once

#include <memory>

#include "actors/actors.hpp"
#include "run/run.hpp"
#include "world/world.hpp"

namespace veer {

// Robots, each of which uses the public Navigator as a real one would. The arguments must outlive
// the result.
std::unique_ptr<Actors> make_actors(const FleetSettings& fleet, Run& run, World& world);

}  // namespace veer
