#include "replay/frame.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "text/json.hpp"

namespace veer {
namespace {

std::vector<Dab> dabs_over(const std::vector<Dab>& later, const std::vector<Dab>& earlier) {
  std::vector<Dab> both;
  std::ranges::set_union(later, earlier, std::back_inserter(both), {}, &Dab::block, &Dab::block);
  return both;
}

Json to_thousandths(double value) { return decimal_json(value, 3); }

Json replay_agent_json(const ReplayAgent& agent) {
  Json pose = Json::array({to_thousandths(agent.position.x), to_thousandths(agent.position.y)});
  if (agent.yaw) pose.push_back(to_thousandths(*agent.yaw));
  Json json = Json::object({{"pose", pose}});
  if (!agent.robot.empty()) {
    json["robot"] = agent.robot;
  } else if (agent.has_new_route) {
    json.update({{"route", agent.route}, {"goals", agent.goals}});
  }
  if (!agent.before.empty()) json["before"] = agent.before;
  return json;
}

}  // namespace

void ReplayFrame::absorb(const ReplayFrame& earlier) {
  world = dabs_over(world, earlier.world);
  belief = dabs_over(belief, earlier.belief);
  field = dabs_over(field, earlier.field);
  for (std::size_t i = 0; i < earlier.agents.size(); ++i)
    agents[i].has_new_route |= earlier.agents[i].has_new_route;
  if (expansions > 0) return;
  expansions = earlier.expansions;
  order = earlier.order;
  descent = earlier.descent;
}

Json ReplayFrame::json() const {
  Json frame =
      Json::object({{"t", to_thousandths(time)}, {"agents", json_list(agents, replay_agent_json)}});
  if (status == Status::kFound && std::isfinite(cost)) {
    frame["cost"] = to_thousandths(cost);
  } else {
    frame["status"] = name_of(status);
  }
  if (!state.empty()) frame["state"] = state;
  if (!movers.empty()) frame["movers"] = movers;
  if (!world.empty()) frame["world"] = pack_dabs(world);
  if (!belief.empty()) frame["belief"] = pack_dabs(belief);
  if (!field.empty()) frame["field"] = pack_dabs(field, kFineShades);
  if (expansions > 0) frame["expansions"] = expansions;
  if (!order.empty()) frame["order"] = order;
  if (descent) {
    frame["descent"] = Json::object({{"minima", descent->minima},
                                     {"escapes", descent->escapes},
                                     {"failures", descent->failures},
                                     {"walks", descent->walk_count}});
  }
  return frame;
}

std::size_t ReplayFrame::bytes() const {
  std::size_t total = 130 + pack_dabs(world).size() + pack_dabs(belief).size() + order.size();
  if (descent) total += descent->bytes + pack_dabs(field, kFineShades).size();
  for (const ReplayAgent& agent : agents) {
    total += (agent.yaw ? 60 : 26) + (agent.before.empty() ? 0 : 16 + agent.before.size());
    if (agent.has_new_route) total += 30 + agent.route.size() + agent.goals.size();
    for (const auto& [name, packed] : agent.robot) total += 10 + name.size() + packed.size();
  }
  return total + (state.empty() ? 0 : 40 + movers.size());
}

}  // namespace veer
