#pragma once

#include <memory>

#include "group/dispatcher.hpp"
#include "run/run.hpp"

namespace veer {

// Agent 0 leads, and the others follow. `run` and `grid` must outlive the result.
std::unique_ptr<Dispatcher> make_formation_dispatcher(const Run& run, const Grid& grid);

}  // namespace veer
