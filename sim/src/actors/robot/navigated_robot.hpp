#pragma once

#include <optional>
#include <vector>

#include <veer/core/change_cursor.hpp>

#include "actors/robot/referee.hpp"
#include "actors/robot/robot.hpp"
#include "run/run.hpp"
#include "world/world.hpp"

namespace veer {

// One robot of a run: its hardware, the Navigator that drives it, and its Referee. The Navigator is
// given its mission once, and after that only what the sensors report.
class NavigatedRobot {
 public:
  // The arguments must outlive it. Throws Error if the Navigator or the planner refuses a setting.
  NavigatedRobot(std::size_t index, Run& run, const World& world, const TrueGeometry& geometry);

  [[nodiscard]] SimulatedRobot& hardware() { return hardware_; }
  [[nodiscard]] const SimulatedRobot& hardware() const { return hardware_; }
  [[nodiscard]] bool is_due() const;
  // How its own journey ended. It then stays where it is.
  [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
  [[nodiscard]] double peak_jerk() const { return referee_.peak_jerk(); }

  // These are for when it is due.
  void sense() { sensed_ = hardware_.sense(); }
  void decide();
  void act();
  // Counts the way that it has come since it acted.
  void count_travel();
  // Reports where it is at the moment that a collision ends the run.
  void report_end(bool touched);

 private:
  [[nodiscard]] Navigator make_navigator();
  [[nodiscard]] Tick describe();
  void collect_belief_changes();

  std::size_t index_;
  Run* run_;
  const RobotSettings* settings_;
  const World* world_;
  const TrueGeometry* geometry_;
  SimulatedRobot hardware_;
  const Planner* planner_ = nullptr;  // The Navigator's.
  Navigator navigator_;
  Referee referee_;
  std::optional<Ending> ending_;
  RobotState sensed_;
  DriveCommand command_;
  std::optional<Point> set_off_from_;

  // For the observers.
  RobotTick details_;
  ChangeCursor belief_cursor_;
  Grid reported_;  // The belief as they know it.
  std::vector<Change> belief_changes_;
  Path route_;
  Navigator::Statistics counted_;
};

}  // namespace veer
