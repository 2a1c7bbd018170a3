#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "perception/surroundings.hpp"
#include "planners/vehicle/arc.hpp"
#include "vehicle/body.hpp"

namespace veer::navigation {

// The gaps between the true footprint and the still obstacles around one starting pose.
//
// A pose is clear if it keeps a margin. From an obstacle that is already nearer than that, it must
// only not get nearer still, so that the robot can always leave.
class Clearance {
 public:
  explicit Clearance(std::size_t most_obstacles) { obstacles_.reserve(most_obstacles); }

  // Keeps the obstacles within `reach` of the outline at `start`. `body` must outlive its use.
  void gather(std::span<const Obstacle> obstacles, const Body& body, Pose start, double reach);
  // Keeps those of `all` that are within `reach` of the outline at `centre`.
  void narrow(const Clearance& all, Point centre, double reach);
  // Lets the obstacles that are near at the start come `by` nearer, but not within `floor`.
  void concede(double by, double floor);

  // At the start, up to kFar.
  [[nodiscard]] double least_gap() const { return least_gap_; }
  [[nodiscard]] double gap_at(Pose pose) const;
  // The fraction of `arc` that is clear.
  [[nodiscard]] double clear_part(Pose from, Arc arc, double margin) const;
  // The distance from `point` to the nearest obstacle's middle, up to `most`.
  [[nodiscard]] double room_at(Point point, double most) const;

  // Larger gaps are not measured.
  static constexpr double kFar = 0.3;

 private:
  struct Near {
    Obstacle obstacle;
    double gap;  // At the start.
  };

  // How far the outline can move from `pose` and be clear, up to `most`; negative if it is not.
  template <class Needed>
  [[nodiscard]] double slack_at(Pose pose, double most, Needed needed) const;

  const Body* body_ = nullptr;
  std::vector<Near> obstacles_;
  double least_gap_ = kFar;
};

}  // namespace veer::navigation
