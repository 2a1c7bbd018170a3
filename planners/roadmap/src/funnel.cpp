// The funnel algorithm (Lee and Preparata, 1984), in the simple form that keeps one vertex for each
// side and starts again from each bend.

#include "funnel.hpp"

#include <array>

namespace veer {

std::vector<Vertex> bends_of_taut_line(Vertex start, std::span<const Gap> gaps, Vertex goal) {
  struct Side {
    Vertex vertex;
    std::size_t next_gap = 0;
  };
  std::vector<Vertex> bends;
  Vertex apex = start;
  std::array<Side, 2> sides{{{start}, {start}}};  // Left, then right.
  for (std::size_t gap = 0; gap <= gaps.size();) {
    const std::array<Vertex, 2> ends =
        gap < gaps.size() ? std::array{gaps[gap].left, gaps[gap].right} : std::array{goal, goal};
    ++gap;
    for (int side = 0; side < 2; ++side) {
      const int outwards = side == 0 ? 1 : -1;
      if (outwards * leftness(apex, sides[side].vertex, ends[side]) > 0) continue;
      const Side other = sides[1 - side];
      if (outwards * leftness(apex, other.vertex, ends[side]) >= 0) {
        sides[side] = {ends[side], gap};
        continue;
      }
      // This side has crossed the other, which becomes the apex.
      apex = bends.emplace_back(other.vertex);
      sides = {other, other};
      gap = other.next_gap;
      break;
    }
  }
  return bends;
}

}  // namespace veer
