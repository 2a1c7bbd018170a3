#pragma once

#include <string>

#include <veer/core/error.hpp>

namespace veer::testing {

// The message of the Error that `work()` throws, or "no error".
template <class Work>
std::string error_of(Work&& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace veer::testing
