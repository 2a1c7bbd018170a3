#pragma once

#include <optional>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "vertex.hpp"

namespace veer {

// The polygon that some connected open cells cover.
struct Outline {
  std::vector<std::vector<Vertex>> rings;  // The outer one, then the holes.
  int cells = 0;
};

// A pinch is a corner where two open cells touch between two blocked ones. This gives the cell
// whose least corner is the pinch nearest the middle of `box`, if there is any inside.
std::optional<Cell> find_pinch(const StepCosts& steps, Box box);

// The free space of `box`, which must hold no pinch, since a polygon may not touch itself.
std::vector<Outline> outlines_of(const StepCosts& steps, Box box);

}  // namespace veer
