#pragma once

#include <filesystem>
#include <vector>

#include "cli/console.hpp"
#include "text/json.hpp"

namespace veer {

// The result of a command whose whole job is to write files.
inline void print_written_files(const std::vector<std::filesystem::path>& files, bool as_json) {
  Json names = Json::array();
  for (const std::filesystem::path& file : files) {
    names.push_back(file.string());
    if (!as_json) print_line("wrote " + file.string());
  }
  if (as_json) print_json(Json::object({{"files", names}}));
}

}  // namespace veer
