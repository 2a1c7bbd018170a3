#pragma once

#include <memory>
#include <vector>

#include "planners/src/group/coordinator.hpp"
#include "sim/src/group/dispatcher.hpp"
#include "sim/src/run/run.hpp"

namespace veer {

// Takes each member to its own goal, past the others. `run` and `grid` must outlive the result.
std::unique_ptr<Dispatcher> make_group_dispatcher(const Run& run, const Grid& grid,
                                                  std::vector<GroupMember> members);

}  // namespace veer
