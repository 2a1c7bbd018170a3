#include "replay/agent_names.hpp"

namespace veer {

std::vector<std::string> agent_names(const Scenario& scenario) {
  if (scenario.is<FerrySettings>()) return {"traveller", "ferry"};
  std::vector<std::string> names(scenario.actor_count());
  for (std::size_t agent = 0; agent < names.size(); ++agent)
    names[agent] = (scenario.robots().empty() ? "agent " : "robot ") + std::to_string(agent);
  if (scenario.is<FormationSettings>()) names.front() = "leader";
  return names;
}

std::string planned_by(const Scenario& scenario) {
  if (scenario.is<FerrySettings>()) return "the ferry's own search";
  return scenario.is<GroupSettings>() ? "the group's own search" : scenario.planner.name;
}

}  // namespace veer
