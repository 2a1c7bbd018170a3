#pragma once

#include <cstdint>

namespace veer::testing {

// How many times this thread has asked for heap memory, through new or the malloc family.
[[nodiscard]] std::int64_t allocations_so_far();

// How many times `work()` asks for heap memory.
template <class Work>
[[nodiscard]] std::int64_t allocations_in(Work&& work) {
  const std::int64_t before = allocations_so_far();
  work();
  return allocations_so_far() - before;
}

}  // namespace veer::testing
