#pragma once

#include <memory>

#include "actors/actors.hpp"
#include "run/run.hpp"
#include "world/world.hpp"

namespace veer {

// Grid agents that share one belief and plan as one. The arguments must outlive the result. Each
// throws Error if the scenario's planner settings do not suit that kind of team.
std::unique_ptr<Actors> make_actors(const GroupSettings& group, Run& run, World& world);
std::unique_ptr<Actors> make_actors(const FormationSettings& formation, Run& run, World& world);
std::unique_ptr<Actors> make_actors(const FerrySettings& ferry, Run& run, World& world);

}  // namespace veer
