#pragma once

#include "control/controller.hpp"

namespace veer::navigation {

// Keeps the robot on the present leg of a course, in any gear, and stops it at the leg's end.
Wish follow_course(const Situation& now, const Course& course);

// Whether the robot is as near to the end of the leg as it will get.
bool has_driven_leg(const Situation& now, const Course& course);

// Whether the guard would let it go on with the leg, if nothing were in the way.
bool sees_course(const Situation& now, const Course& course);

}  // namespace veer::navigation
