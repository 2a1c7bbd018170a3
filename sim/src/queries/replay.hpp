#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include <veer/planners/registry.hpp>

#include "config/queries/query_file.hpp"
#include "config/scenario/scenario.hpp"

namespace veer {

// A planner's answer to one query. What it points to lasts only for the call that is given it.
struct Answer {
  const Query* query = nullptr;
  const Plan* plan = nullptr;
  const Grid* costs = nullptr;   // The grid that it was planned on.
  std::optional<double> cost{};  // In cells, as the file has it; absent if no route was found.
  bool matches = false;
  double seconds = 0;  // From the query's first stamp to having the path.
};

struct ReplayResult {
  std::int64_t queries = 0;
  std::int64_t mismatches = 0;
  std::int64_t expansions = 0;
  double seconds = 0;
  double setup_seconds = 0;  // Inflating the first map and constructing the planner.
};

// Has one planner answer every query of `file` in turn, and calls `on_answer`, untimed, after each.
// Throws Error if the planner refuses, and Interrupted once `stop` fires.
ReplayResult replay_queries(const QueryFile& file, const QuerySettings& settings,
                            const Registry& registry, const std::stop_token& stop = {},
                            const std::function<void(const Answer&)>& on_answer = {});

}  // namespace veer
