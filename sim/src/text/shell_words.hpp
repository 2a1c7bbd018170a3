#pragma once

// Commands that a reader can paste into a POSIX shell.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "config/yaml/override.hpp"

namespace veer {

// In quotes, unless it needs none.
std::string shell_word(std::string_view word);
// The same, and never taken for an option.
std::string shell_path(const std::filesystem::path& path);
// " --set KEY=VALUE" for each.
std::string set_flags(const std::vector<Override>& overrides);

}  // namespace veer
