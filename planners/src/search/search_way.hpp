#pragma once

#include <cstdint>

namespace veer {

// A backward search starts at the goal, so each step pays for the cell that it leaves.
enum class SearchWay : std::uint8_t { kForward, kBackward };

}  // namespace veer
