#pragma once

#include <cstddef>
#include <new>
#include <stdexcept>
#include <string>

#include <veer/core/error.hpp>

namespace veer {

// Calls `make()`, which reserves room for a PlannerOptions::capacity. If that is set and memory
// runs out, throws an Error that names it.
template <class Make>
auto reserving(std::size_t capacity, Make make) {
  if (capacity == 0) return make();
  const auto too_large = [&] {
    return Error("there is not enough memory for this map with a planner.capacity of " +
                 std::to_string(capacity) + "; lower it, or set it to 0 to take memory as needed");
  };
  try {
    return make();
  } catch (const std::bad_alloc&) {
    throw too_large();
  } catch (const std::length_error&) {
    throw too_large();
  }
}

}  // namespace veer
