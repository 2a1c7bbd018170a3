#pragma once

#include <string>

namespace veer {

// Changes when the program, or any shared library that it has loaded, is rebuilt from other code.
// If one of them cannot be identified, it is different each time, so that nothing stale is reused.
std::string program_fingerprint();

}  // namespace veer
