#pragma once

#include <exception>

namespace veer {

/// Unwinds work whose stop token has fired, so that unfinished files are dropped on the way.
class Interrupted : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

}  // namespace veer
