#include "world/moving_obstacle.hpp"

#include <algorithm>
#include <cmath>

namespace veer {
namespace {

constexpr int kWaitsBeforeTurningBack = 3;
constexpr double kChanceToVeer = 0.2;

// Straight legs through `points` and back to the first, which is listed only once.
std::vector<Cell> round_through(const std::vector<Point>& points, const Frame& frame) {
  std::vector<Cell> round;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Cell from = frame.cell_at(points[i]);
    const Offset leg = frame.cell_at(points[(i + 1) % points.size()]) - from;
    const int steps = steps_in(leg);
    for (int step = 0; step < steps; ++step) {
      const auto part = [&](int whole) {
        return static_cast<int>(std::lround(static_cast<double>(whole) * step / steps));
      };
      round.push_back(from + Offset{part(leg.dx), part(leg.dy)});
    }
  }
  return round;
}

}  // namespace

MovingObstacle::MovingObstacle(const Mover& settings, const Grid& grid, Random random)
    : body_(settings.radius, grid),
      steps_a_tick_(std::min<double>(settings.speed, kMaxGridSide)),
      wanders_(settings.wanders),
      centre_(grid.frame().cell_at(settings.patrol.front())),
      round_(round_through(settings.patrol, grid.frame())),
      random_(random),
      heading_(random_.below(kDirections)) {}

void MovingObstacle::advance(const Grid& ground, std::span<const Cell> occupied) {
  steps_owed_ += steps_a_tick_;
  // Ten tenths add up to a little under one.
  const int steps = static_cast<int>(steps_owed_ + 1e-9);
  steps_owed_ -= steps;
  for (int step = 0; step < steps; ++step) {
    if (wanders_) {
      wander(ground, occupied);
    } else if (!round_.empty()) {
      patrol(ground, occupied);
    }
  }
}

void MovingObstacle::patrol(const Grid& ground, std::span<const Cell> occupied) {
  const std::size_t next = (place_ + (backwards_ ? round_.size() - 1 : 1)) % round_.size();
  if (try_step(round_[next], ground, occupied)) {
    place_ = next;
    held_up_ = 0;
  } else if (++held_up_ == kWaitsBeforeTurningBack) {
    backwards_ = !backwards_;
    held_up_ = 0;
  }
}

void MovingObstacle::wander(const Grid& ground, std::span<const Cell> occupied) {
  // Both are always drawn, so that being held up does not shift the later numbers.
  const bool veers = random_.chance(kChanceToVeer);
  const Direction other = random_.below(kDirections);
  if (!try_step(centre_ + kSteps[heading_], ground, occupied) || veers) heading_ = other;
}

bool MovingObstacle::try_step(Cell to, const Grid& ground, std::span<const Cell> occupied) {
  const auto is_wall = [&](Cell cell) { return ground.at(cell) == kLethal; };
  if (is_wall(to)) return false;
  // It may brush one corner, as a slanting leg does, but not slip between two.
  if (to.x != centre_.x && to.y != centre_.y && is_wall({to.x, centre_.y}) &&
      is_wall({centre_.x, to.y})) {
    return false;
  }
  const auto would_hit = [&](Cell agent) { return covers(agent - to) && !covers(agent - centre_); };
  if (std::ranges::any_of(occupied, would_hit)) return false;
  centre_ = to;
  return true;
}

}  // namespace veer
