#include "regions/doors.hpp"

namespace veer {
namespace {

// Whether the gap, `width` cells from `first`, is in a wall and lets out onto a floor at `out`.
bool lets_out(const StepCosts& steps, Cell first, int width, Offset out) {
  const Offset along{out.dy != 0 ? 1 : 0, out.dx != 0 ? 1 : 0};
  const auto has_floor = [&](Cell end, Offset away) {
    for (int i = 1; i <= kJambLength; ++i) {
      if (steps.open(end + away * i) || !steps.open(end + away * i + out)) return false;
    }
    // Else a narrow passage off a wider one would make a door across the wider.
    for (int depth = 2; depth <= width; ++depth) {
      if (!steps.open(end + away + out * depth)) return false;
    }
    return true;
  };
  const auto meets_wall = [&](Cell end, Offset away) {
    for (int i = 1; i <= kJambLength && !steps.open(end + away * i); ++i) {
      if (!steps.open(end + away * i + out)) return true;
    }
    return false;
  };
  const Cell last = first + along * (width - 1);
  const Offset back = along * -1;
  return has_floor(first, back) ? has_floor(last, along) || meets_wall(last, along)
                                : has_floor(last, along) && meets_wall(first, back);
}

}  // namespace

bool is_door(const StepCosts& steps, Cell first, int width, Offset through) {
  if (width > kWidestDoor) return false;
  if (lets_out(steps, first, width, through)) return true;
  const Cell beyond = first + through;
  if (!lets_out(steps, beyond, width, through * -1)) return false;
  // A thin wall lets out on both sides, and has its one door on the far side.
  const Offset along{through.dy, through.dx};
  for (int i = 0; i < width; ++i) {
    if (!steps.open(beyond + along * i + through)) return true;
  }
  return !lets_out(steps, beyond, width, through);
}

}  // namespace veer
