#pragma once

#include <memory>

#include "sim/src/group/dispatcher.hpp"
#include "sim/src/run/run.hpp"

namespace veer {

// Agent 0 leads, and the others follow. `run` and `grid` must outlive the result.
std::unique_ptr<Dispatcher> make_formation_dispatcher(const Run& run, const Grid& grid);

}  // namespace veer
