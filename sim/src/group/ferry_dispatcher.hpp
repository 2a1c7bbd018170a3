#pragma once

#include <memory>

#include "sim/src/group/dispatcher.hpp"
#include "sim/src/run/run.hpp"

namespace veer {

// Agent 0 is the traveller and agent 1 the ferry. `run` and `grid` must outlive the result.
std::unique_ptr<Dispatcher> make_ferry_dispatcher(const Run& run, const Grid& grid);

}  // namespace veer
