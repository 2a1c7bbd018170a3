#pragma once

#include <cstdint>
#include <string_view>

#include <veer/planners/navigator.hpp>

#include "recorder/byte_ring.hpp"

namespace veer::recording {

// Tells whether two programs keep a Navigator's state in the same way. `fresh` has just been made.
std::uint64_t state_layout(Navigator& fresh);

// Allocates nothing.
void save_state(Navigator& navigator, ByteRing& ring);
// Throws Error, and leaves `navigator` unusable, if `bytes` are too few or too many.
void restore_state(Navigator& navigator, std::string_view bytes);

}  // namespace veer::recording
