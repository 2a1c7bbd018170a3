#pragma once

#include "run/run.hpp"

namespace veer {

// The loop for a differential agent. It uses the public Navigator, as a real robot would.
RunResult run_robot(Run& run, const RobotSettings& settings);

}  // namespace veer
