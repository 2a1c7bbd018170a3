#include "world/crowd/pedestrian.hpp"

#include <algorithm>
#include <utility>

#include "core/cell_walk.hpp"
#include "world/shapes.hpp"

namespace veer {

Pedestrian::Pedestrian(const Walker& walker, double speed, bool yields,
                       std::unique_ptr<Itinerary> itinerary)
    : walker_(walker),
      speed_(speed),
      yields_(yields),
      itinerary_(std::move(itinerary)),
      target_(itinerary_->next_from(walker.position)) {}

void Pedestrian::walk(double seconds, const Grid& ground, std::span<const RobotBody> robots) {
  // A patrol may be far shorter than a step.
  constexpr int kMostLegs = 1000;
  const Point from = walker_.position;
  double left = speed_ * seconds;
  for (int leg = 0; left > 0 && leg < kMostLegs; ++leg) {
    const Point ahead = target_ - walker_.position;
    const double length = norm(ahead);
    const bool gets_there = length <= left;
    const Point to = gets_there ? target_ : walker_.position + ahead * (left / length);
    if (length == 0 || !may_step_to(to, ground, robots)) {
      held_up_ += left;
      if (held_up_ < itinerary_->patience()) break;
      held_up_ = 0;
      target_ = itinerary_->instead_from(walker_.position);
      break;
    }
    held_up_ = 0;
    walker_.position = to;
    walker_.facing = ahead * (1 / length);
    walker_.walked += std::min(length, left);
    left -= length;
    if (gets_there) target_ = itinerary_->next_from(to);
  }
  walker_.velocity = (walker_.position - from) * (1 / seconds);
}

bool Pedestrian::may_step_to(Point to, const Grid& ground,
                             std::span<const RobotBody> robots) const {
  constexpr double kCourtesy = 0.2;
  const auto is_crowded = [&](const RobotBody& robot) {
    const double gap = gap_to_disc(robot, to, walker_.radius);
    return gap < kCourtesy && gap < gap_to_disc(robot, walker_.position, walker_.radius);
  };
  if (yields_ && std::ranges::any_of(robots, is_crowded)) return false;
  // One that a wall has come down on may leave it.
  const Axes cells(ground.frame());
  return walk_cells(cells.to_local(walker_.position), cells.to_local(to),
                    [&, first = true](Cell cell, double, double) mutable {
                      return std::exchange(first, false) || ground.at(cell) != kLethal;
                    });
}

}  // namespace veer
