#include "group/shared_belief.hpp"

#include <algorithm>

#include "run/stopwatch.hpp"
#include "world/belief.hpp"

namespace veer {
namespace {

const GridAgentSettings& first_with_prior(const std::vector<GridAgentSettings>& agents) {
  const auto found =
      std::ranges::find_if(agents, [](const auto& agent) { return agent.prior.has_value(); });
  return found != agents.end() ? *found : agents.front();
}

}  // namespace

SharedBelief::SharedBelief(const Scenario& scenario, const World& world)
    : world_(&world),
      grid_(first_belief(scenario, first_with_prior(scenario.agents)), scenario.inflation) {
  for (const GridAgentSettings& agent : scenario.agents) {
    const bool sees_everything = agent.sensor.type == SensorType::kAll;
    if (sees_everything) sensors_.clear();
    sensors_.emplace_back(agent.sensor, world.grid(), grid_.map());
    if (sees_everything) break;
  }
}

double SharedBelief::look(std::size_t agent, Cell from) {
  Sensor& sensor = sensors_[sensor_of(agent)];
  sensor.look(from);
  if (sensor.changes().empty()) return 0;
  changes_.insert(changes_.end(), sensor.changes().begin(), sensor.changes().end());
  return seconds_taken([&] {
    for (const Change& change : sensor.changes()) grid_.map().set(change.cell, change.after);
  });
}

Tick SharedBelief::tick_at(double time, std::size_t agent, Cell cell) const {
  return {.time = time,
          .agent = static_cast<int>(agent),
          .position = costs().frame().centre_of(cell),
          .world = &world_->grid(),
          .belief = &grid_.map(),
          .costs = &costs(),
          .world_changes = world_->changes(),
          .belief_changes = changes_,
          .seen = sensors_[sensor_of(agent)].seen()};
}

}  // namespace veer
