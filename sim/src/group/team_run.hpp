#pragma once

#include "run/run.hpp"

namespace veer {

// Simulates several grid agents: a group, a formation, or a traveller with a ferry.
RunResult run_team(Run& run);

}  // namespace veer
