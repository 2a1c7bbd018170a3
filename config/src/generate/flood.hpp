#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <veer/core/grid.hpp>

namespace veer {

// Ground that is joined by these steps is joined under every move model.
inline constexpr std::array<Offset, 4> kSideSteps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// Breadth-first walks over free cells. A walk costs only as much as the cells that it reaches.
class Flood {
 public:
  explicit Flood(const Grid& grid) : grid_(grid), last_walk_(grid.cells().size()) {}

  // Calls `visit(Cell)` for each cell, nearest first, for as long as it returns true.
  template <class Visit>
  void walk(Cell start, Visit visit) {
    ++walk_;
    queue_.assign(1, start);
    last_walk_[grid_.index_of(start)] = walk_;
    for (std::size_t next = 0; next < queue_.size() && visit(queue_[next]); ++next) {
      for (const Offset step : kSideSteps) {
        const Cell cell = queue_[next] + step;
        if (grid_.at(cell) != kFree || walk_that_reached(cell) == walk_) continue;
        last_walk_[grid_.index_of(cell)] = walk_;
        queue_.push_back(cell);
      }
    }
  }

  // Walks count from 1; 0 is none.
  [[nodiscard]] std::uint32_t walk_that_reached(Cell cell) const {
    return last_walk_[grid_.index_of(cell)];
  }

 private:
  const Grid& grid_;
  std::vector<std::uint32_t> last_walk_;
  std::uint32_t walk_ = 0;
  std::vector<Cell> queue_;
};

}  // namespace veer
