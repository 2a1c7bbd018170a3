#pragma once

#include <string>
#include <vector>

#include "loop/run_loop.hpp"

namespace veer::testing {

// A run on a map of letters, as its trace tells it.
struct TracedRun {
  RunResult result;
  std::string trace;
  std::vector<std::vector<Cell>> tracks;  // For each agent, its cell at each tick.

  [[nodiscard]] int waits_of(int agent) const;
  // The first time that two agents share a cell, swap or cross, or one jumps; or else "".
  [[nodiscard]] std::string first_conflict() const;
};

Scenario scenario_of(const std::string& yaml);
TracedRun trace_run(const Scenario& scenario);

}  // namespace veer::testing
