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

double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

Json replay_agent_json(const ReplayAgent& agent) {
  Json pose = Json::array({to_thousandths(agent.position.x), to_thousandths(agent.position.y)});
  if (agent.yaw) pose.push_back(to_thousandths(*agent.yaw));
  if (!agent.robot.empty()) return {{"pose", pose}, {"robot", agent.robot}};
  return Json::object({{"pose", pose}, {"route", agent.route}, {"goals", agent.goals}});
}

}  // namespace

void ReplayFrame::absorb(const ReplayFrame& earlier) {
  world = dabs_over(world, earlier.world);
  belief = dabs_over(belief, earlier.belief);
  if (expansions > 0) return;
  expansions = earlier.expansions;
  expanded = earlier.expanded;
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
  if (expansions > 0) frame.update({{"expansions", expansions}, {"expanded", expanded}});
  return frame;
}

std::size_t ReplayFrame::bytes() const {
  std::size_t total = 130 + pack_dabs(world).size() + pack_dabs(belief).size() + expanded.size();
  for (const ReplayAgent& agent : agents) {
    total += 70 + agent.route.size() + agent.goals.size();
    for (const auto& [name, packed] : agent.robot) total += 10 + name.size() + packed.size();
  }
  return total + (state.empty() ? 0 : 40 + movers.size());
}

}  // namespace veer
