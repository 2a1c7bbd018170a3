#pragma once

#include <filesystem>
#include <stop_token>
#include <vector>

#include "cli/console.hpp"
#include "config/io/output_set.hpp"
#include "run/interrupted.hpp"
#include "text/json.hpp"

namespace veer {

// After Ctrl-C, throws Interrupted and leaves the earlier files as they were.
inline void commit_unless_stopped(OutputSet& outputs, const std::stop_token& stop) {
  throw_if_stopped(stop);
  outputs.finish();
  throw_if_stopped(stop);
  outputs.commit();
}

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
