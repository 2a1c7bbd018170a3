#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace veer {

// As read_text(), for a file with a heading and then a record a line. If it is long and ends within
// a line, `parse` is first tried on its start and that line alone, so that a record that is cut
// short is refused before memory is taken for the rest.
std::string read_list(const std::filesystem::path& file,
                      const std::function<void(std::string_view)>& parse);

}  // namespace veer
