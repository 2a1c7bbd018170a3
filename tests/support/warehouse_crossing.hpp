#pragma once

#include <filesystem>

#include "config/queries/query_file.hpp"
#include "tests/support/public_data.hpp"
#include "tests/support/robot_rig.hpp"

namespace veer::testing {

inline constexpr InflationOptions kWorkloadInflation{.robot_radius = 0.22, .radius = 0.55};

inline std::filesystem::path warehouse_map() {
  return public_data() / "ros/nav2_warehouse/warehouse.yaml";
}

inline QueryFile warehouse_queries() {
  return load_queries(public_data() / "workloads/weighted/nav2_warehouse.scen", warehouse_map());
}

// From one corner of that map to the other, with a noisy lidar.
inline RobotSettings warehouse_crossing(const Grid& warehouse) {
  return {.start = {-12, -22, 0},
          .goal = {12, 22},
          .prior = warehouse,
          .lidar = {.beams = 360, .noise = 0.03, .dropout = 0.05},
          .navigator = {.limits = {2, 2, 2, 4}}};
}

}  // namespace veer::testing
