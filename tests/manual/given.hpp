#pragma once

// What the manual's fragments of C++ take as given: the names of the reader's own program.

#include <array>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/fields/occupancy.hpp>
#include <veer/planners/navigator.hpp>
#include <veer/sim/cli.hpp>

#include "examples/own_planner/wavefront.hpp"

using MyPlanner = Wavefront;

extern int argc;
extern char** argv;

extern veer::Grid grid, prior, mask;
extern veer::CostModel costs;
extern std::vector<veer::Cell> exits, crowd;

extern veer::Navigator navigator;
extern veer::Point far_goal;
extern std::vector<std::int8_t> buffer;
struct OccupancyMessage {
  std::vector<std::int8_t> data;
};
extern OccupancyMessage message;

bool wait_for_next_period();
veer::LaserScan newest_scan();
double now();
veer::Pose pose();
veer::Velocity velocity();
void send_to_wheels(veer::Velocity velocity);
