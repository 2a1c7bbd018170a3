#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "config/scenario/scenario.hpp"
#include "world/moving_obstacle.hpp"

namespace veer {

// The truth, which agents know only through their sensors: the map, its events and the
// movers among grid agents. Those among robots are a Crowd.
class World {
 public:
  // `scenario` must outlive it.
  explicit World(const Scenario& scenario);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  // Applies the events that are due by `time`, then moves the movers. Nothing blocks a cell that
  // is `occupied` by an agent.
  void advance(double time, std::span<const Cell> occupied);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] bool has_events_to_come() const { return !events_.empty(); }
  // What the last advance() altered, in order.
  [[nodiscard]] std::span<const Change> changes() const { return changes_; }

 private:
  void apply(const Event& event, std::span<const Cell> occupied);
  void move(MovingObstacle& mover, std::span<const Cell> occupied);
  void cover(const MovingObstacle& mover, Cell centre, int count, std::span<const Cell> occupied);
  void refresh(Cell cell, std::span<const Cell> occupied);

  Grid ground_;  // Without the movers.
  Grid grid_;
  std::span<const Event> events_;  // Those still to come.
  std::vector<MovingObstacle> movers_;
  std::vector<int> movers_over_;  // For each cell. Empty until the movers appear.
  std::vector<Change> changes_;
};

}  // namespace veer
