#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include <veer/core/grid.hpp>

#include "core/archive.hpp"
#include "core/plane.hpp"
#include "perception/surroundings.hpp"

namespace veer::navigation {

// Inscribed cells that have room for the robot after all. A mark counts as filling its cell, which
// may close a door by a cell on each side, but the returns themselves show how wide it is.
class NarrowWays {
 public:
  NarrowWays() { cells_.reserve(kMostCells); }

  // `obstacles` must be all those within `reach` + `room` of `centre`.
  void find(const Grid& inflated, std::span<const Obstacle> obstacles, Point centre, double reach,
            double room) {
    const Frame& frame = inflated.frame();
    cells_.clear();
    box_ = cells_around(frame, centre, reach).clipped(inflated.bounds());
    for_each_cell(box_, [&](Cell cell) {
      if (inflated.at(cell) != kInscribed || cells_.size() == kMostCells) return;
      const Point place = frame.centre_of(cell);
      const auto is_within = [&](double distance) {
        return std::ranges::any_of(obstacles, [&](const Obstacle& obstacle) {
          const Point span = obstacle.position - place;
          return dot(span, span) < (distance + obstacle.radius) * (distance + obstacle.radius);
        });
      };
      // With no obstacle near, something else made it inscribed, such as the prior.
      if (norm(place - centre) <= reach && !is_within(room) &&
          is_within(room + frame.resolution())) {
        cells_.push_back(cell);
      }
    });
  }
  void clear() {
    cells_.clear();
    box_ = {};
  }

  // It holds them all.
  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] bool holds(Cell cell) const {
    return std::ranges::binary_search(cells_, std::pair(cell.y, cell.x), {},
                                      [](Cell each) { return std::pair(each.y, each.x); });
  }

  void archive(Archive& archive) { archive(cells_, box_); }

 private:
  static constexpr std::size_t kMostCells = 8192;

  std::vector<Cell> cells_;  // In reading order.
  Box box_;
};

}  // namespace veer::navigation
