#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <veer/planners/registry.hpp>

namespace veer::testing {

inline const Registry& every_planner() {
  static const Registry registry = Registry::built_in();
  return registry;
}

inline std::vector<std::string> every_planner_name() {
  std::vector<std::string> names;
  for (const Registry::Entry& entry : every_planner().entries()) names.push_back(entry.name);
  return names;
}

// For INSTANTIATE_TEST_SUITE_P, so that --gtest_filter='*/astar' selects one planner.
inline std::string named_after_planner(const ::testing::TestParamInfo<std::string>& info) {
  return info.param;
}

}  // namespace veer::testing
