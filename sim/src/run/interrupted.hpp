#pragma once

#include <exception>
#include <stop_token>

namespace veer {

// Unwinds work whose stop token has fired, so that unfinished files are dropped on the way.
class Interrupted : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

inline void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Interrupted();
}

}  // namespace veer
