#pragma once

#include <memory>
#include <span>

#include <veer/core/grid.hpp>

#include "world/walker.hpp"

namespace veer {

// Chooses the straight legs that a pedestrian walks.
class Itinerary {
 public:
  virtual ~Itinerary() = default;

  // The end of the next leg, for one who has got to `here`.
  virtual Point next_from(Point here) = 0;
  // The same, for one who has given up the last leg.
  virtual Point instead_from(Point here) = 0;
  // It gives up a leg once it has waited as long as this distance would have taken.
  [[nodiscard]] virtual double patience() const = 0;
};

// Walks an itinerary at one speed. Its centre keeps off walls. One that yields waits, rather than
// step close to a robot; the robot can still run into it.
class Pedestrian {
 public:
  Pedestrian(const Walker& walker, double speed, bool yields, std::unique_ptr<Itinerary> itinerary);

  void walk(double seconds, const Grid& ground, std::span<const RobotBody> robots);
  [[nodiscard]] const Walker& walker() const { return walker_; }

 private:
  [[nodiscard]] bool may_step_to(Point to, const Grid& ground,
                                 std::span<const RobotBody> robots) const;

  Walker walker_;
  double speed_;
  bool yields_;
  std::unique_ptr<Itinerary> itinerary_;
  Point target_;
  double held_up_ = 0;  // In metres that it could not walk.
};

}  // namespace veer
