#pragma once

#include <vector>

#include <veer/core/frame.hpp>

#include "config/records/tracks.hpp"

namespace veer {

// A box along the axes of the map's coordinates.
struct Extent {
  Point min;
  Point max;
};

// An obstacle that goes round `patrol`, or wanders from its only point.
struct Mover {
  std::vector<Point> patrol;  // In map coordinates.
  bool wanders = false;
  double radius = 0;  // In map units; 0 is one cell.
  double speed = 1;   // Cells a tick among grid agents, else map units a second.
  // These two apply only among robots.
  bool yields = true;
  bool legs = false;  // A lidar sees two legs in place of the disc.
};

// People who walk from one random place of `area` to the next, round the walls.
struct Roamers {
  Extent area;
  int count = 1;
  double radius = 0.3;
  double least_speed = 1;  // Each draws its own.
  double most_speed = 1;
  bool yields = true;
  bool legs = false;
};

// People who follow a recording, and never give way.
struct RecordedMovers {
  std::vector<RecordedTrack> tracks;
  double radius = 0.3;
  bool legs = false;
  double from = 0;       // The recording's time when the run begins.
  bool repeats = false;  // Each track begins again when it ends.
  // One who would appear within this distance of a robot's centre is left out.
  double appear_beyond = 0;
};

}  // namespace veer
