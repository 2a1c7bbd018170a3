#pragma once

#include <chrono>

namespace veer {

// How long `work()` takes. It reads the clock twice and does nothing else.
template <class Work>
double seconds_taken(Work&& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  const auto ended = std::chrono::steady_clock::now();
  return std::chrono::duration<double>(ended - began).count();
}

}  // namespace veer
