#pragma once

#include <veer/fields/footprint.hpp>

namespace veer {

// A mover among robots, as it is at one moment. Metres and seconds.
struct Walker {
  Point position{};
  Point velocity{};
  double radius = 0.3;
  bool legs = false;   // Sensors see two legs, though a touch is judged on the disc.
  Point facing{1, 0};  // A unit vector.
  double walked = 0;   // The distance so far, which sets the swing of the legs.
};

// Where a robot's body is.
struct RobotBody {
  const Footprint* footprint = nullptr;
  Pose pose{};
};

}  // namespace veer
