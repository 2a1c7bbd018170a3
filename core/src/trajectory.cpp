#include <veer/core/trajectory.hpp>

#include "core/plane.hpp"

namespace veer {

std::string_view name_of(Gear gear) {
  switch (gear) {
    case Gear::kForward: return "forward";
    case Gear::kReverse: return "reverse";
    case Gear::kSpin: return "spin";
    case Gear::kSideways: return "sideways";
  }
  return {};
}

double Trajectory::length() const {
  double length = 0;
  for (std::size_t i = 1; i < poses_.size(); ++i) {
    length += norm(poses_[i].position() - poses_[i - 1].position());
  }
  return length;
}

void Trajectory::clear() {
  poses_.clear();
  gears_.clear();
}

void Trajectory::extend_to(Pose pose, Gear gear) {
  if (gears_.size() == 1) gears_.front() = gear;
  poses_.push_back(pose);
  gears_.push_back(gear);
}

void Trajectory::reserve(std::size_t poses) {
  poses_.reserve(poses);
  gears_.reserve(poses);
}

}  // namespace veer
