#pragma once

#include <string>

#include "arena.hpp"

namespace veer::conformance {

// A scenario file for `veer run` that comes as close to the fault's trial as the format allows: one
// tick for each question, with the edits before it as events. A scenario's agent walks by itself to
// one fixed goal on one fixed map, so the exact steps are also there, as a comment.
[[nodiscard]] std::string scenario_text(const Fault& fault);

}  // namespace veer::conformance
