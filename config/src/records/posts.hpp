#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <veer/core/frame.hpp>

namespace veer {

// The centres in a table with the columns x and y, as a person or a spreadsheet saved it.
std::vector<Point> load_posts(const std::filesystem::path& file);
// The same for text from decode_text().
std::vector<Point> parse_posts(std::string_view text, const std::filesystem::path& file);

}  // namespace veer
