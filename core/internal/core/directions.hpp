#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <veer/core/cell.hpp>

namespace veer {

// An index into kSteps.
using Direction = unsigned;
inline constexpr Direction kDirections = 8;

// The straight steps come first, so the first four are the four-connected moves. Diagonal 4 + i
// lies between the straight steps i and (i + 1) % 4.
inline constexpr std::array<Offset, kDirections> kSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool is_diagonal(Direction direction) { return direction >= 4; }
constexpr Direction opposite(Direction direction) { return direction ^ 2U; }

// `step` must be one of kSteps.
constexpr Direction direction_of(Offset step) {
  constexpr std::array<Direction, 9> kByOffset{6, 3, 7, 2, 0, 0, 5, 1, 4};
  return kByOffset[(step.dy + 1) * 3 + step.dx + 1];
}

// A set of directions, one bit each.
using DirectionSet = std::uint8_t;
inline constexpr DirectionSet kAllDirections = 0xff;
inline constexpr DirectionSet kStraightDirections = 0x0f;

constexpr DirectionSet only(Direction direction) {
  return static_cast<DirectionSet>(1U << direction);
}

template <class Visit>
[[gnu::always_inline]] constexpr void for_each_direction(unsigned set, Visit&& visit) {
  for (; set != 0; set &= set - 1) visit(static_cast<Direction>(std::countr_zero(set)));
}

}  // namespace veer
