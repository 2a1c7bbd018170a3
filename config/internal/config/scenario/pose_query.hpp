#pragma once

#include <vector>

#include <veer/planners/pose_planner.hpp>

#include "config/scenario/scenario.hpp"

namespace veer {

// What `veer plan` is told for a query with headings: the sections of QuerySettings, and `agent`.
struct PoseQuerySettings : QuerySettings {
  PoseOptions body;
  double tolerance = 0;
  double heading_tolerance = 0;
};

PoseQuerySettings read_pose_query_settings(const std::vector<Override>& overrides);

}  // namespace veer
