#pragma once

#include <deque>
#include <span>
#include <vector>

#include "run/observer.hpp"
#include "world/planning_grid.hpp"
#include "world/sensor.hpp"
#include "world/world.hpp"

namespace veer {

// The one map of a team. It starts as the first prior that any agent has, and every agent's sensor
// writes to it. The world must outlive it.
class SharedBelief {
 public:
  SharedBelief(const Scenario& scenario, const World& world);

  // Senses from the agent's cell, and returns the seconds that writing the news took.
  double look(std::size_t agent, Cell from);
  // Inflates what the looks of this tick wrote.
  void absorb() { grid_.update(); }
  void begin_tick() { changes_.clear(); }

  // The grid to plan on.
  [[nodiscard]] const Grid& costs() const { return grid_.costs(); }
  // A tick of `agent` at `cell`, with the grids and their changes filled in.
  [[nodiscard]] Tick tick_at(double time, std::size_t agent, Cell cell) const;

 private:
  [[nodiscard]] std::size_t sensor_of(std::size_t agent) const {
    return sensors_.size() == 1 ? 0 : agent;
  }

  const World* world_;
  PlanningGrid grid_;
  std::deque<Sensor> sensors_;  // One for each agent, unless one of them sees everything.
  std::vector<Change> changes_;
};

}  // namespace veer
