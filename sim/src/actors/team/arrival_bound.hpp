#pragma once

#include <cstdint>
#include <optional>

#include "run/run.hpp"

namespace veer {

// GroupMeasures::sum_of_arrivals_bound. It holds whatever the events, the movers and the agents'
// beliefs, since it takes as open all that ever is. Throws Interrupted once the stop has fired.
std::optional<std::int64_t> least_sum_of_arrivals(const Run& run);

}  // namespace veer
