#pragma once

#include <span>
#include <vector>

#include "mesh.hpp"

namespace veer {

// The vertices at which the shortest line from `start` to `goal` through each of `gaps` bends.
std::vector<Vertex> bends_of_taut_line(Vertex start, std::span<const Gap> gaps, Vertex goal);

}  // namespace veer
