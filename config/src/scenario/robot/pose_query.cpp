#include "config/scenario/pose_query.hpp"

#include "scenario/robot/sections.hpp"

namespace veer {

// It is the body that is planned for, so there is a margin only if one is asked for.
PoseQuerySettings read_pose_query_settings(const std::vector<Override>& overrides) {
  const Section document(parse_yaml("", "", overrides),
                         {"agent", "costs", "inflation", "planner", "seed"});
  const QuerySettings planning = read_planning(document);
  const AgentKeys robot = list_robots(document).front();
  const NavigatorOptions told = read_navigator_options(document, robot, planning, 0);
  const std::optional<YamlValue> tuning = robot.find("navigator");
  PoseOptions body{.footprint = told.footprint,
                   .limits = told.limits,
                   .margin = tuning && tuning->peek("safety_margin") ? told.safety_margin : 0,
                   .costs = planning.planner.options.costs};
  if (planning.planner.options.capacity != 0) body.capacity = planning.planner.options.capacity;
  return {planning, body, told.goal_tolerance, told.heading_tolerance};
}

}  // namespace veer
