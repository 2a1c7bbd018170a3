#pragma once

#include <vector>

#include <veer/core/grid.hpp>

#include "config/generate/generator.hpp"
#include "core/random.hpp"

namespace veer {

// The options that shape a layout, with none left open.
struct Proportions {
  int size = 0;
  int passage = 0;
  double density = 0;
};

Proportions proportions_for(const GeneratorOptions& options);

struct Layout {
  // The places that may open and shut. Each is one cell thick, so it cannot close around an agent.
  std::vector<Box> gates;
  double share_to_shut = 0;  // Of the gates, before the first tick.
};

// It may overhang `floor`, so that the edges are covered as thickly as the middle.
Box random_piece_of_clutter(Box floor, int largest, Random& random);

// Draws on an empty grid, with a wall all round. Pockets may remain.
Layout draw_layout(WorldKind kind, const Proportions& proportions, Random& random, Grid& grid);

}  // namespace veer
