#pragma once

#include <span>

#include <veer/fields/inflation.hpp>
#include <veer/planners/registry.hpp>

#include "logs/log_map.hpp"

namespace veer::testing {

struct ReplayCounts {
  int routes = 0;
  int mismatches = 0;
};

// After each scan, asks each of `names` for a route from the robot to where the log began, and
// compares it with a new Dijkstra search on a map that was inflated from scratch.
inline ReplayCounts replay_log(std::span<const LoggedScan> log, double resolution,
                               std::initializer_list<const char*> names) {
  constexpr InflationOptions kMargin{.robot_radius = 0.15, .radius = 0.5};
  LaserMap map = blank_map_for(log, {.resolution = resolution});
  Inflation inflation(map.grid(), kMargin);
  std::vector<std::unique_ptr<Planner>> planners;
  for (const char* const name : names) planners.push_back(make_planner(name, inflation.grid()));
  const Frame frame = map.grid().frame();
  ReplayCounts counts;
  Plan expected;
  Plan plan;
  for (const LoggedScan& scan : log) {
    add_logged_scan(scan, map);
    inflation.update();
    const Request request{frame.cell_at(scan.pose.position()),
                          frame.cell_at(log[0].pose.position())};
    const Inflation fresh(map.grid(), kMargin);
    make_planner("dijkstra", fresh.grid())->plan(request, expected);
    counts.routes += expected.found() ? 1 : 0;
    for (const auto& planner : planners) {
      planner->plan(request, plan);
      const bool same =
          plan.status() == expected.status() && plan.exact_cost() == expected.exact_cost();
      counts.mismatches += same ? 0 : 1;
    }
  }
  return counts;
}

}  // namespace veer::testing
