#pragma once

#include <cstdlib>
#include <filesystem>

namespace veer::testing {

// The folder of public maps and queries. It may be absent; then skip, and say so.
inline std::filesystem::path public_data() {
  const char* const folder = std::getenv("VEER_DATA");
  return folder != nullptr ? folder : "../shared/data";
}

}  // namespace veer::testing
