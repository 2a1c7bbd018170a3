#pragma once

#include "picture/map_view.hpp"

namespace veer {

// Adds just what `moment` has.
void explain_robots(const RobotMoment& moment, PictureLegend& legend);
// To scale, and only over the map.
void draw_robots(Canvas& canvas, const RobotMoment& moment, const MapView& view);

}  // namespace veer
