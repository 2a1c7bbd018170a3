#pragma once

// Seeded drives of random bodies through still, random rooms, with faulty sensors and a late loop.

#include <cstdint>
#include <string>

#include "tests/support/robot_rig.hpp"

namespace veer::testing {

struct RandomDrive {
  Grid world;
  RobotSettings robot;
  // Its sensors never fail, and a route has 15 cm to spare for the circle that the body turns in.
  // It never backs over unseen ground, so one with a blind sector must also start with room to
  // turn. No car is asked to.
  bool should_arrive = false;
};

struct DriveVerdict {
  DriveStatus status = DriveStatus::kIdle;  // The last.
  bool touched = false;
  bool arrived_falsely = false;  // It said so in motion, or outside a tolerance.
  double seconds = 0;

  [[nodiscard]] bool arrived() const {
    return status == DriveStatus::kArrived && !touched && !arrived_falsely;
  }
};

RandomDrive random_drive(std::uint64_t seed, Base base);
// With `log`, it also appends a line for each step.
DriveVerdict judge(const RandomDrive& drive, std::string* log = nullptr);

}  // namespace veer::testing
