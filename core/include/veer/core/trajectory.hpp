#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <veer/core/frame.hpp>

namespace veer {

/// How a body gets from one pose to the next.
enum class Gear : std::uint8_t {
  kForward,
  kReverse,
  kSpin,     ///< On the spot.
  kSideways  ///< In any direction but along its heading.
};

/// "forward", "reverse", "spin" or "sideways".
[[nodiscard]] std::string_view name_of(Gear gear);

/// Poses in the world, each reached from the last along one line or circle. A plain value.
class Trajectory {
 public:
  [[nodiscard]] bool empty() const { return poses_.empty(); }
  [[nodiscard]] std::span<const Pose> poses() const { return poses_; }
  /// For each pose, the gear in which it is reached. The first pose has the second's.
  [[nodiscard]] std::span<const Gear> gears() const { return gears_; }
  /// The sum of the distances between its positions.
  [[nodiscard]] double length() const;

  void clear();
  void extend_to(Pose pose, Gear gear);
  void reserve(std::size_t poses);

 private:
  std::vector<Pose> poses_;
  std::vector<Gear> gears_;
};

}  // namespace veer
