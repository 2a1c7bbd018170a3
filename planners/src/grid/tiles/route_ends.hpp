#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <veer/planners/request.hpp>

#include "grid/tiles/tile.hpp"

namespace veer {

// The cells at one end of a query: its start, or its goals.
class RouteEnds {
 public:
  explicit RouteEnds(std::size_t capacity) { cells_.reserve(std::max<std::size_t>(capacity, 1)); }

  void assign_start(const Request& request) { assign(request.start, {}, request.heading); }
  void assign_goals(const Request& request) { assign(request.goal, request.other_goals, {}); }

  // In reading order.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] Box box() const { return box_; }
  // The way that the vehicle faces there, if it must.
  [[nodiscard]] std::optional<Offset> heading() const { return heading_; }

  // A bit for each that `tile` holds.
  [[nodiscard]] std::uint64_t in(Cell tile) const {
    const Box held = cells_of(tile);
    if (held.clipped(box_).empty()) return 0;
    std::uint64_t places = 0;
    for (auto cell = std::ranges::lower_bound(cells_, held.min.y, {}, &Cell::y);
         cell != cells_.end() && cell->y <= held.max.y; ++cell) {
      if (held.contains(*cell)) places |= std::uint64_t{1} << place_in(tile, *cell);
    }
    return places;
  }

  friend bool operator==(const RouteEnds&, const RouteEnds&) = default;

 private:
  void assign(Cell first, std::span<const Cell> others, std::optional<Offset> heading) {
    cells_.assign(others.begin(), others.end());
    cells_.push_back(first);
    std::ranges::sort(cells_, [](Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
    box_ = {};
    for (const Cell cell : cells_) box_ = box_.including(cell);
    heading_ = heading;
  }

  std::vector<Cell> cells_;
  Box box_;
  std::optional<Offset> heading_;
};

}  // namespace veer
