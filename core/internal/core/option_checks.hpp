#pragma once

#include <cmath>
#include <string>

#include <veer/core/error.hpp>

namespace veer {

inline void require_option(bool holds, const std::string& name, const char* rule) {
  if (!holds) throw Error(name + " must be " + rule);
}
inline void require_positive(const std::string& name, double value) {
  require_option(std::isfinite(value) && value > 0, name, "a finite number above 0");
}
inline void require_not_negative(const std::string& name, double value) {
  require_option(std::isfinite(value) && value >= 0, name, "a finite number, 0 or more");
}

}  // namespace veer
