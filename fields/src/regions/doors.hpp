#pragma once

#include <veer/core/step_costs.hpp>

namespace veer {

// A door is a gap of up to kWidestDoor cells in a wall. On one side, open floor runs along the wall
// for kJambLength cells; on the other it does too, or the wall meets another. A gap in a thin wall
// is one door, and a gap in a thick wall is a corridor with a door at each end.
inline constexpr int kWidestDoor = 8;
inline constexpr int kJambLength = 3;
// No cell further than this from a door has any say in it.
inline constexpr int kDoorReach = kWidestDoor + kJambLength;

// Whether a door lies between a gap and the cells one step `through` it, which is (1, 0) or (0, 1).
// The gap is the `width` cells from `first` along the other axis, and is open on both sides.
bool is_door(const StepCosts& steps, Cell first, int width, Offset through);

// Calls `visit(Cell)` for each cell of `box` that has a door between it and the next `through`.
template <class Visit>
void for_each_door_cell(const StepCosts& steps, Box box, Offset through, Visit&& visit) {
  const Offset along{through.dy, through.dx};
  const bool rows = along.dx == 1;
  const int length = (rows ? box.width() : box.height()) + 2 * kWidestDoor;
  for (int line = 0; line < (rows ? box.height() : box.width()); ++line) {
    Cell cell = box.min + through * line - along * kWidestDoor;
    int width = 0;
    for (int i = 0; i < length; ++i, cell = cell + along) {
      if (steps.open(cell) && steps.open(cell + through)) {
        ++width;
        continue;
      }
      if (width > 0 && width < i && is_door(steps, cell - along * width, width, through)) {
        for (; width > 0; --width) {
          if (box.contains(cell - along * width)) visit(cell - along * width);
        }
      }
      width = 0;
    }
  }
}

}  // namespace veer
