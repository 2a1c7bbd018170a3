#pragma once

#include "run/observer.hpp"
#include "world/planning_grid.hpp"
#include "world/sensor.hpp"
#include "world/world.hpp"

namespace veer {

// What `agent` believes before it has looked.
Grid first_belief(const Scenario& scenario, const GridAgentSettings& agent);

// What one grid agent takes the world to be. It always knows the terrain and the altitude; the
// sensor corrects only the cells' costs. The world must outlive it.
class Belief {
 public:
  Belief(const Scenario& scenario, const GridAgentSettings& agent, const World& world);

  // Simulates the sensor, which is no part of planning and is not timed.
  void look(Cell from) { sensor_.look(from); }
  // Writes what the last look found, and inflates it. This is timed.
  void absorb() {
    if (sensor_.changes().empty()) return;
    for (const Change& change : sensor_.changes()) grid_.map().set(change.cell, change.after);
    grid_.update();
  }

  // The grid to plan on.
  [[nodiscard]] const Grid& costs() const { return grid_.costs(); }
  // A tick at `cell`, with the grids and their changes filled in.
  [[nodiscard]] Tick tick_at(double time, Cell cell) const;

 private:
  const World* world_;
  PlanningGrid grid_;
  Sensor sensor_;
};

}  // namespace veer
