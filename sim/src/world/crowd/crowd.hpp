#pragma once

#include <span>
#include <vector>

#include "config/scenario/scenario.hpp"
#include "world/crowd/pedestrian.hpp"
#include "world/crowd/recorded_crowd.hpp"

namespace veer {

// The movers of a scenario with robots, as discs that move continuously. They pass through each
// other. Until a robot is in the way of one that yields, all depends on the scenario and its seed.
class Crowd {
 public:
  // The scenario and `ground` must outlive it. Throws Error if people have no room to roam.
  Crowd(const Scenario& scenario, const Grid& ground);

  [[nodiscard]] bool empty() const { return pedestrians_.empty() && recordings_.empty(); }
  // Moves everyone on to `time`, and lists those who are there.
  void advance_to(double time, std::span<const RobotBody> robots, std::vector<Walker>& walkers);

 private:
  const Grid* ground_;
  std::vector<Pedestrian> pedestrians_;
  std::vector<RecordedCrowd> recordings_;
  double time_ = 0;
};

}  // namespace veer
