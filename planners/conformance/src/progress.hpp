#pragma once

#include <cstdint>
#include <string>

#include "arena.hpp"

namespace veer::conformance {

// The checks of CheckOptions::progress, which count work instead of judging single answers.
// Returns the first claim that `candidate` breaks, or nothing.
[[nodiscard]] std::string progress_fault(const Candidate& candidate, std::uint64_t seed);

}  // namespace veer::conformance
