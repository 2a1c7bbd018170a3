#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tests/bench/planners/workload.hpp"

namespace veer::bench {

struct Row {
  std::string workload;
  std::string map;
  double target;  // The speed-up that the default planner is held to.
  std::function<std::unique_ptr<Workload>()> load;

  [[nodiscard]] bool graded() const { return workload == "weighted" || workload == "repair"; }
};

// The rows of the table, with their files below `data`.
std::vector<Row> rows_in(const std::filesystem::path& data);

}  // namespace veer::bench
