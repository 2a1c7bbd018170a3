#pragma once

#include <filesystem>

namespace veer::bench {

// Each prints a table in Markdown, from the best of `runs` runs, and returns whether every planner
// gave the same costs.

// `auto` beside `astar` under each cost model, on two of the public maps below `data`.
bool print_cost_models(const std::filesystem::path& data, int runs);
// Repair beside searching afresh, by the size of the map and how fast it changes.
bool print_crossover(int runs);

}  // namespace veer::bench
