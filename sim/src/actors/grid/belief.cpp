#include "actors/grid/belief.hpp"

#include "run/stopwatch.hpp"

namespace veer {
namespace {

Grid first_belief(const Scenario& scenario) {
  Grid belief = scenario.map.grid;
  for (const GridAgentSettings& agent : scenario.agents()) {
    if (!agent.prior) continue;
    for (int y = 0; y < agent.prior->height(); ++y) belief.set_row({0, y}, agent.prior->row(y));
    return belief;
  }
  // Where unknown and free cost the same, seeing open ground is no news and need not be written.
  const bool unknown_differs =
      scenario.inflation || scenario.agents().front().costs.unknown == UnknownCells::kBlocked;
  belief.fill(belief.bounds(), unknown_differs ? kUnknown : kFree);
  return belief;
}

}  // namespace

Belief::Belief(const Scenario& scenario, const World& world)
    : world_(&world),
      grid_(first_belief(scenario), scenario.inflation),
      seen_(world.grid().cells().size()) {
  for (const GridAgentSettings& agent : scenario.agents()) {
    const bool sees_everything = agent.sensor.type == SensorType::kAll;
    if (sees_everything) sensors_.clear();
    sensors_.emplace_back(agent.sensor, world.grid(), grid_.map(), seen_);
    if (sees_everything) break;
  }
}

double Belief::look(std::size_t agent, Cell from) {
  Sensor& sensor = sensors_[sensor_of(agent)];
  sensor.look(from);
  if (sensor.changes().empty()) return 0;
  changes_.insert(changes_.end(), sensor.changes().begin(), sensor.changes().end());
  return seconds_taken([&] {
    for (const Change& change : sensor.changes()) grid_.map().set(change.cell, change.after);
  });
}

Tick Belief::tick_at(double time, std::size_t agent, Cell cell) const {
  return {.time = time,
          .agent = static_cast<int>(agent),
          .position = costs().frame().centre_of(cell),
          .world = &world_->grid(),
          .belief = &grid_.map(),
          .costs = &costs(),
          .world_changes = world_->changes(),
          .belief_changes = changes_,
          .seen = seen_};
}

}  // namespace veer
