#pragma once

#include <optional>
#include <span>
#include <vector>

#include <veer/planners/search.hpp>

#include "core/random.hpp"
#include "planners/group/traffic.hpp"

namespace veer {

// A schedule for each of `errands`, found by moving them all at once. The earlier ones have the
// right of way. Empty if there is none, or none was found within a set amount of work.
std::optional<std::vector<Schedule>> search_jointly(std::span<const Errand> errands, Random& random,
                                                    Search& search);

}  // namespace veer
