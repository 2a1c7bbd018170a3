#include "world/belief.hpp"

namespace veer {

Grid first_belief(const Scenario& scenario, const GridAgentSettings& agent) {
  Grid belief = scenario.map.grid;
  if (agent.prior) {
    for (int y = 0; y < agent.prior->height(); ++y) belief.set_row({0, y}, agent.prior->row(y));
    return belief;
  }
  // Where unknown and free cost the same, seeing open ground is no news and need not be written.
  const bool unknown_differs = scenario.inflation || agent.costs.unknown == UnknownCells::kBlocked;
  belief.fill(belief.bounds(), unknown_differs ? kUnknown : kFree);
  return belief;
}

Belief::Belief(const Scenario& scenario, const GridAgentSettings& agent, const World& world)
    : world_(&world),
      grid_(first_belief(scenario, agent), scenario.inflation),
      sensor_(agent.sensor, world.grid(), grid_.map()) {}

Tick Belief::tick_at(double time, Cell cell) const {
  return {.time = time,
          .position = costs().frame().centre_of(cell),
          .world = &world_->grid(),
          .belief = &grid_.map(),
          .costs = &costs(),
          .world_changes = world_->changes(),
          .belief_changes = sensor_.changes(),
          .seen = sensor_.seen()};
}

}  // namespace veer
