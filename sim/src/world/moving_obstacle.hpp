#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "config/scenario/scenario.hpp"
#include "core/directions.hpp"
#include "core/random.hpp"
#include "world/disc_of_cells.hpp"

namespace veer {

// A disc that moves from cell to cell. Its centre keeps off walls, it never runs into an agent,
// and it passes through other movers. A patrol that is held up waits a little and turns back.
// Until an agent is in its way, where it goes depends on the scenario and the seed alone.
class MovingObstacle {
 public:
  MovingObstacle(const Mover& settings, const Grid& grid, Random random);

  // Takes the steps of one tick.
  void advance(const Grid& ground, std::span<const Cell> occupied);

  [[nodiscard]] Cell centre() const { return centre_; }
  [[nodiscard]] int reach() const { return body_.reach(); }
  [[nodiscard]] bool covers(Offset from_centre) const { return body_.contains(from_centre); }

 private:
  void patrol(const Grid& ground, std::span<const Cell> occupied);
  void wander(const Grid& ground, std::span<const Cell> occupied);
  bool try_step(Cell to, const Grid& ground, std::span<const Cell> occupied);

  DiscOfCells body_;
  double steps_a_tick_;
  double steps_owed_ = 0;
  bool wanders_;
  Cell centre_;

  std::vector<Cell> round_;  // Every cell of a patrol, which closes on itself.
  std::size_t place_ = 0;
  bool backwards_ = false;
  int held_up_ = 0;

  Random random_;
  Direction heading_;
};

}  // namespace veer
