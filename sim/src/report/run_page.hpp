#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "config/scenario/scenario.hpp"
#include "run/result.hpp"

namespace veer {

// The page that plays one run back. It runs `scenario` again, because listing the expanded cells
// would have slowed the run that `result` timed. `program` and `overrides` are what made it.
std::string run_page(const Scenario& scenario, const RunResult& result, const Registry& registry,
                     const std::string& program, const std::vector<Override>& overrides,
                     const std::stop_token& stop);

}  // namespace veer
