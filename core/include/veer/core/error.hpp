#pragma once

#include <stdexcept>

namespace veer {

/// Thrown by constructors and file readers on bad input. The message names the place and the cause.
/// Planning never throws it: a plan carries a status instead.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace veer
