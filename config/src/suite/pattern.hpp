#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace veer {

// The files that `pattern`, with its `*`, `?` and `[...]`, matches when it is written in a file in
// `folder`. They are named as the pattern is, relative to `folder` or not, and sorted by bytes.
std::vector<std::filesystem::path> match_files(const std::filesystem::path& folder,
                                               std::string pattern);

}  // namespace veer
