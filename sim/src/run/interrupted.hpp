#pragma once

#include <stop_token>

#include <veer/sim/interrupted.hpp>

namespace veer {

inline void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Interrupted();
}

}  // namespace veer
