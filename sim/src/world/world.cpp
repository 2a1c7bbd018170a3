#include "world/world.hpp"

#include <algorithm>

namespace veer {
namespace {

// Each mover draws from a stream of its own, far from those that planners and generators use.
constexpr std::uint64_t kFirstMoverStream = std::uint64_t{1} << 40;

bool holds_agent(std::span<const Cell> occupied, Cell cell) {
  return std::ranges::find(occupied, cell) != occupied.end();
}

}  // namespace

World::World(const Scenario& scenario)
    : ground_(scenario.map.grid), grid_(scenario.map.grid), events_(scenario.events) {
  if (scenario.is<FleetSettings>()) return;
  movers_.reserve(scenario.movers.size());
  for (const Mover& mover : scenario.movers) {
    movers_.emplace_back(mover, grid_, Random(scenario.seed, kFirstMoverStream + movers_.size()));
  }
}

void World::advance(double time, std::span<const Cell> occupied) {
  changes_.clear();
  for (; !events_.empty() && events_.front().at <= time; events_ = events_.subspan(1)) {
    apply(events_.front(), occupied);
  }
  if (!movers_.empty() && movers_over_.empty()) {
    movers_over_.resize(grid_.cells().size());
    for (const MovingObstacle& mover : movers_) cover(mover, mover.centre(), +1, occupied);
  }
  for (MovingObstacle& mover : movers_) move(mover, occupied);
}

void World::apply(const Event& event, std::span<const Cell> occupied) {
  for_each_cell(event.box.clipped(grid_.bounds()), [&](Cell cell) {
    if (event.cost > kMaxGraded && holds_agent(occupied, cell)) return;
    ground_.set(cell, event.cost);
    refresh(cell, occupied);
  });
}

void World::move(MovingObstacle& mover, std::span<const Cell> occupied) {
  const Cell before = mover.centre();
  mover.advance(ground_, occupied);
  if (mover.centre() == before) return;
  // The new place comes first, so that the cells which both share do not flicker.
  cover(mover, mover.centre(), +1, occupied);
  cover(mover, before, -1, occupied);
}

void World::cover(const MovingObstacle& mover, Cell centre, int count,
                  std::span<const Cell> occupied) {
  for_each_cell(Box::around(centre, mover.reach()).clipped(grid_.bounds()), [&](Cell cell) {
    if (!mover.covers(cell - centre)) return;
    movers_over_[grid_.index_of(cell)] += count;
    refresh(cell, occupied);
  });
}

void World::refresh(Cell cell, std::span<const Cell> occupied) {
  const bool covered = !movers_over_.empty() && movers_over_[grid_.index_of(cell)] > 0 &&
                       !holds_agent(occupied, cell);
  const Change change{cell, grid_.at(cell), covered ? kLethal : ground_.at(cell)};
  if (change.before == change.after) return;
  changes_.push_back(change);
  grid_.set(cell, change.after);
}

}  // namespace veer
