#pragma once

#include <cstddef>
#include <span>

#include "pose/lattice/curve.hpp"

namespace veer::lattice {

// The shapes of curve that a base drives.
struct Steering {
  double radius;  // Of its tightest bend. A base that spins has one too, since it bends at speed.
  bool spins;
  bool reverses;
  bool slides;
};

// The direct ways between two poses on an empty floor.
class Links {
 public:
  Links(const Steering& steering, Pose from, Pose to);
  // To any heading.
  Links(const Steering& steering, Pose from, Point to);

  [[nodiscard]] std::span<const Curve> curves() const { return {curves_.data(), count_}; }

 private:
  void add(const Curve& curve) { curves_[count_++] = curve; }
  void add_spins(const Steering& steering, Pose from, Point to, std::optional<double> heading);

  std::array<Curve, 6> curves_;
  std::size_t count_ = 0;
};

}  // namespace veer::lattice
