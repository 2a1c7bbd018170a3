#pragma once

#include <string>
#include <vector>

#include "config/scenario/scenario.hpp"

namespace veer {

// What pictures and the player call each of those who act. Numbers are those of the trace.
std::vector<std::string> agent_names(const Scenario& scenario);
// The planner's name, or for those who ignore it, what plans in its place.
std::string planned_by(const Scenario& scenario);

}  // namespace veer
