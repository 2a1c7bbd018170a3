#pragma once

#include "arena.hpp"

namespace veer::conformance {

// A fault of the same planner in a trial that is as short, small and plain as a bounded search can
// make it. It may be another fault than the one given.
[[nodiscard]] Fault shrink(Fault fault);

}  // namespace veer::conformance
