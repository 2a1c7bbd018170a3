#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include <veer/core/cell.hpp>

namespace veer {

// A point of the plane in sixths of a cell, so that the cells' corners and centres, and the
// midpoints and centroids between corners, are all whole and no test rounds.
struct Vertex {
  static constexpr int kPerCell = 6;

  int x = 0;
  int y = 0;

  // The corner of `cell` with the least x and y.
  static constexpr Vertex corner_of(Cell cell) { return {cell.x * kPerCell, cell.y * kPerCell}; }
  static constexpr Vertex centre_of(Cell cell) {
    return {cell.x * kPerCell + kPerCell / 2, cell.y * kPerCell + kPerCell / 2};
  }
  [[nodiscard]] constexpr Cell cell() const { return {x / kPerCell, y / kPerCell}; }

  friend constexpr bool operator==(Vertex, Vertex) = default;
  friend constexpr auto operator<=>(Vertex, Vertex) = default;
  friend constexpr Offset operator-(Vertex to, Vertex from) {
    return {to.x - from.x, to.y - from.y};
  }
};

// Twice the signed area of a triangle: positive if `c` is left of the line from `a` to `b`, where
// y is left of x.
constexpr std::int64_t leftness(Vertex a, Vertex b, Vertex c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

// Its inside is left of each edge.
using Triangle = std::array<Vertex, 3>;

// Its edges count.
constexpr bool triangle_holds(const Triangle& triangle, Vertex point) {
  return leftness(triangle[0], triangle[1], point) >= 0 &&
         leftness(triangle[1], triangle[2], point) >= 0 &&
         leftness(triangle[2], triangle[0], point) >= 0;
}

}  // namespace veer
