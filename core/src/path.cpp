#include <cstdlib>
#include <numbers>

#include <veer/core/path.hpp>

namespace veer {

std::vector<Cell> Path::cells() const {
  std::vector<Cell> all;
  for_each_cell([&](Cell cell) { all.push_back(cell); });
  return all;
}

double Path::length() const {
  double total = 0;
  for (std::size_t i = 1; i < corners_.size(); ++i) {
    const Offset leg = corners_[i] - corners_[i - 1];
    total += steps_in(leg) * (leg.dx != 0 && leg.dy != 0 ? std::numbers::sqrt2 : 1.0);
  }
  return total;
}

void Path::extend_to(Cell cell) {
  if (empty()) {
    corners_.push_back(cell);
    return;
  }
  const Offset span = cell - end();
  const int diagonal_steps = std::min(std::abs(span.dx), std::abs(span.dy));
  if (diagonal_steps > 0) add_leg(end() + unit_step(span) * diagonal_steps);
  if (cell != end()) add_leg(cell);
}

void Path::reverse() { std::ranges::reverse(corners_); }

void Path::advance_to(std::size_t legs, Cell cell) {
  if (legs + 1 < corners_.size() && corners_[legs + 1] == cell) ++legs;
  corners_.erase(corners_.begin(), corners_.begin() + static_cast<std::ptrdiff_t>(legs));
  corners_.front() = cell;
}

void Path::add_leg(Cell corner) {
  const std::size_t count = corners_.size();
  if (count >= 2 && unit_step(corner - end()) == unit_step(end() - corners_[count - 2])) {
    corners_.back() = corner;
  } else {
    corners_.push_back(corner);
  }
}

}  // namespace veer
