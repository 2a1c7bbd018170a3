#include "compare/store/results.hpp"

#include <algorithm>

namespace veer {

bool Results::has_robots() const {
  return std::ranges::any_of(runs,
                             [](const RunRecord& run) { return run.result.driving.has_value(); });
}

void Results::add(const Machine& machine) {
  if (std::ranges::find(machines, machine) == machines.end()) machines.push_back(machine);
}

void Results::sort_runs() { std::ranges::sort(runs, {}, &RunRecord::index); }

}  // namespace veer
