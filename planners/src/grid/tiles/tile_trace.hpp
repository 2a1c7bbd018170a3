#pragma once

#include <veer/core/path.hpp>

#include "grid/tiles/tile_field.hpp"

namespace veer {

// A cell of a route, with its label.
struct TilePlace {
  Cell cell;
  int plane = 0;
  Cost cost = Cost::infinite();
};

// Reads routes out of a TileField, by solving again the tiles that they pass.
class TileTrace {
 public:
  // Extends `path` from `place`, whose cost must be final, to a root.
  void trace_back(TileField& field, TilePlace place, Path& path);

 private:
  struct Solved {
    Cell tile;
    TileLabels labels;
  };

  bool step_back(TileField& field, TilePlace& place, int heading);

  // By the parity of their names, so that the four tiles round a corner all fit.
  std::array<Solved, 4> solved_{};
};

}  // namespace veer
