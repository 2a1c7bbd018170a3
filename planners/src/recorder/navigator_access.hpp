#pragma once

#include <veer/planners/navigator.hpp>

#include "core/archive.hpp"
#include "route/plan_tap.hpp"

namespace veer {

// What recording and replaying need of a Navigator, and its users do not.
struct NavigatorAccess {
  static void archive(Navigator& navigator, Archive& archive);
  static void tap_planner(Navigator& navigator, navigation::PlanTap& tap);
};

}  // namespace veer
