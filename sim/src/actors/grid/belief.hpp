#pragma once

#include <deque>
#include <span>
#include <vector>

#include "run/observer.hpp"
#include "sensors/sensor.hpp"
#include "world/planning_grid.hpp"
#include "world/world.hpp"

namespace veer {

// What the scenario's grid agents take the world to be. It starts as the first prior that any of
// them has, and every agent's sensor writes to it. They always know the terrain and the altitude;
// sensors correct only the cells' costs. The world must outlive it.
class Belief {
 public:
  Belief(const Scenario& scenario, const World& world);

  void begin_tick() { changes_.clear(); }
  // Senses from the agent's cell, and returns the seconds that writing the news took. Simulating
  // the sensor is no part of planning, and is not timed.
  double look(std::size_t agent, Cell from);
  // Inflates what the looks of this tick wrote.
  void absorb() {
    if (!changes_.empty()) grid_.update();
  }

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
  std::vector<std::uint8_t> seen_;  // By any of them.
  std::deque<Sensor> sensors_;      // One for each agent, unless one of them sees everything.
  std::vector<Change> changes_;
};

}  // namespace veer
