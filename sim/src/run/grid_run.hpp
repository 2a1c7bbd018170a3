#pragma once

#include "run/run.hpp"

namespace veer {

// The loop for one grid agent.
RunResult run_grid_agent(Run& run);

}  // namespace veer
