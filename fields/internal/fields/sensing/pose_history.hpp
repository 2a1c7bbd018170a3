#pragma once

#include <array>
#include <cstddef>

#include "fields/sensing/rigid.hpp"

namespace veer::sensing {

// Where the robot was at its last few hundred steps. Yaws are not wrapped.
class PoseHistory {
 public:
  // Drops the past. Until there is one, the robot is taken to have kept `rate`: its motion in a
  // second, in its own frame.
  void restart(double time, Pose pose, Pose rate);
  // `time` must not be before the last one.
  void add(double time, Pose pose, Pose rate);
  // Applies a motion of the plane to every pose.
  void carry(Pose motion);

  [[nodiscard]] Pose newest() const { return entry(0).pose; }
  [[nodiscard]] Pose at(double time) const;

 private:
  static constexpr std::size_t kSteps = 256;

  struct Entry {
    double time = 0;
    Pose pose;
  };

  [[nodiscard]] const Entry& entry(std::size_t back) const {
    return entries_[(head_ + kSteps - back) % kSteps];
  }

  std::array<Entry, kSteps> entries_{};
  std::size_t head_ = 0;
  std::size_t count_ = 1;
  Pose first_rate_;
  Pose last_rate_;
};

// Where a body is after `seconds` at `rate`.
Pose advanced(Pose pose, Pose rate, double seconds);

}  // namespace veer::sensing
