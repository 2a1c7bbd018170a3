#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <veer/planners/registry.hpp>
#ifdef VEER_WITH_ROADMAP
#include <veer/roadmap/roadmap.hpp>
#endif

namespace veer::testing {

inline const Registry& every_planner() {
  static const Registry registry = [] {
    Registry all = Registry::built_in();
#ifdef VEER_WITH_ROADMAP
    add_roadmap(all);
#endif
    return all;
  }();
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
