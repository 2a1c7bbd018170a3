#include "taut_line.hpp"

#include <cstdint>
#include <cstdlib>

#include "grid/base/path_cursor.hpp"

namespace veer {
namespace {

// The cell after `step` king's moves along the line. Needs `from` and `to` to differ.
Cell cell_on_line(Cell from, Cell to, int step) {
  const Offset span = to - from;
  const std::int64_t steps = steps_in(span);
  const auto part = [&](int whole) {
    const auto size = static_cast<int>((std::int64_t{std::abs(whole)} * step + steps / 2) / steps);
    return whole < 0 ? -size : size;
  };
  return from + Offset{part(span.dx), part(span.dy)};
}

int steps_between(std::span<const Cell> corners) {
  int steps = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) steps += steps_in(corners[i] - corners[i - 1]);
  return steps;
}

}  // namespace

bool TautLine::is_clear(Cell from, Cell to) const {
  Cell at = from;
  for (int step = 1; at != to; ++step) {
    const Cell next = cell_on_line(from, to, step);
    if (!steps_->step(at, next).finite()) return false;
    at = next;
  }
  return true;
}

int TautLine::pull_to(Cell cell) {
  int work = 0;
  for (; corners_.size() >= 2; corners_.pop_back()) {
    const Cell earlier = corners_[corners_.size() - 2];
    work += steps_in(cell - earlier);
    if (!is_clear(earlier, cell)) break;
  }
  if (cell != corners_.back()) corners_.push_back(cell);
  return work;
}

void TautLine::lay(Path& path) const {
  path.extend_to(corners_.front());
  for (std::size_t i = 1; i < corners_.size(); ++i) {
    for (int step = 1; path.end() != corners_[i]; ++step) {
      path.extend_to(cell_on_line(corners_[i - 1], corners_[i], step));
    }
  }
}

void TautLine::corners_along(const Path& rest, std::vector<Cell>& corners) const {
  std::span<const Cell> ahead = std::span(corners_).subspan(1);
  int walked = steps_between(corners_) - steps_between(rest.corners());
  for (Cell passed = corners_.front(); walked >= steps_in(ahead.front() - passed);) {
    walked -= steps_in(ahead.front() - passed);
    passed = ahead.front();
    ahead = ahead.subspan(1);
  }
  // The start is now a little off the old line, so the way to the next corner may need more.
  corners.push_back(rest.start());
  for (PathCursor place(rest); !is_clear(corners.back(), ahead.front());) {
    do {
      place.advance();
    } while (is_clear(corners.back(), place.next()));
    corners.push_back(place.cell());
  }
  corners.insert(corners.end(), ahead.begin(), ahead.end());
}

}  // namespace veer
