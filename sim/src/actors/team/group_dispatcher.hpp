#pragma once

#include <memory>
#include <vector>

#include "actors/team/dispatcher.hpp"
#include "planners/group/coordinator.hpp"
#include "run/run.hpp"

namespace veer {

// Takes each member to its own goal, past the others. `run` and `grid` must outlive the result.
std::unique_ptr<Dispatcher> make_group_dispatcher(const Run& run, const Grid& grid,
                                                  std::vector<GroupMember> members,
                                                  Arrival arrival);

}  // namespace veer
