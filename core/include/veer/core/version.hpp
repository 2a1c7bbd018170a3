#pragma once

#include <string_view>

namespace veer {

/// The version of the linked library, as MAJOR.MINOR.PATCH. Any thread may call it.
[[nodiscard]] std::string_view version();

}  // namespace veer
