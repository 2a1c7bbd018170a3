#pragma once

#include <memory>
#include <span>
#include <vector>

#include <veer/fields/inflation.hpp>
#include <veer/planners/planner.hpp>

#include "config/scenario/robot_settings.hpp"
#include "core/random.hpp"
#include "world/crowd/pedestrian.hpp"

namespace veer {

// Where people of one size can walk. They share it.
class RoamingFloor {
 public:
  // `ground` must outlive it.
  RoamingFloor(const Grid& ground, const Roamers& roamers);

  // A random place, away from where the robots start. Throws Error if it finds none.
  Point first_place(std::span<const RobotSettings> robots, Random& random) const;
  // The corners of a way from `here` to a random place, the last one first. Empty if it finds none.
  std::vector<Point> way_from(Point here, Random& random);

 private:
  [[nodiscard]] Point any_place(Random& random) const;
  [[nodiscard]] bool is_open(Cell cell) const {
    return room_.grid().at(cell) <= kMaxGraded || room_.grid().at(cell) == kUnknown;
  }
  [[nodiscard]] bool is_clear_between(Point from, Point to) const;
  [[nodiscard]] Cell open_cell_near(Point point) const;

  Extent area_;
  double radius_;
  Inflation room_;
  std::unique_ptr<Planner> planner_;
  Plan plan_;
};

// `side` is that of the map's cells.

// Goes round `points`, and turns back when it is held up.
std::unique_ptr<Itinerary> make_patrol(std::vector<Point> points, double side);
// Goes straight on, and picks a new direction when it is held up, and else at one cell in five.
std::unique_ptr<Itinerary> make_wandering(double side, Random random);
// Walks to one random place after another, and picks another when it is held up.
std::unique_ptr<Itinerary> make_roaming(std::shared_ptr<RoamingFloor> floor, Random random);

}  // namespace veer
