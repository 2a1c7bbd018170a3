#pragma once

#include <memory>

#include "actors/team/dispatcher.hpp"
#include "run/run.hpp"

namespace veer {

// Agent 0 is the traveller and agent 1 the ferry. The arguments must outlive the result.
std::unique_ptr<Dispatcher> make_ferry_dispatcher(const FerrySettings& ferry, const Run& run,
                                                  const Grid& grid);

}  // namespace veer
