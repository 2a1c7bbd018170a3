#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include <veer/planners/navigator.hpp>

#include "plants/drive_train.hpp"
#include "run/result.hpp"
#include "sensors/depth_camera.hpp"
#include "sensors/lidar.hpp"
#include "sensors/localiser.hpp"

namespace veer {

// A robot's hardware: a body, its sensors and the clock of its control loop. It knows nothing of
// the Navigator that drives it.
class SimulatedRobot {
 public:
  // `settings` and `geometry` must outlive it. Robots of one seed draw apart by `index`.
  SimulatedRobot(const RobotSettings& settings, const TrueGeometry& geometry, std::uint64_t seed,
                 std::size_t index = 0);
  SimulatedRobot(const SimulatedRobot&) = delete;
  SimulatedRobot& operator=(const SimulatedRobot&) = delete;

  // What its sensors report now. The data lasts until it senses or moves again.
  RobotState sense();
  // Sends `command` to the motors, and sets the time of the next step.
  void send(Twist command);
  [[nodiscard]] double next_step() const { return next_step_; }

  // Time passes in strides, so short that no touch can fall between two checks. This is where the
  // next one must end at the latest.
  [[nodiscard]] double end_of_stride() const;
  void advance_to(double time);
  // Measures the clearance, and says what it touches now.
  std::optional<Touch> check_for_touch();
  // For a robot that is alone: sends `command`, and goes on to the next step. Returns false, at the
  // moment of it, on a touch.
  bool drive(Twist command);
  // Moves it without its wheels turning.
  void place(Pose pose) { drive_train_.place(pose); }

  // These are the truth.
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] Pose pose() const { return drive_train_.state().pose; }
  [[nodiscard]] Twist velocity() const { return drive_train_.state().velocity; }
  [[nodiscard]] RobotBody body() const { return {&footprint_, pose()}; }
  [[nodiscard]] bool is_at_rest() const { return drive_train_.is_at_rest(); }
  // The least gap to anything so far: infinite if there is nothing, and 0 after a touch.
  [[nodiscard]] double clearance() const { return clearance_; }

 private:
  using GapToKind = double (TrueGeometry::*)(const RobotBody&, double) const;

  [[nodiscard]] double closing_speed(GapToKind gap_to_kind) const;

  const RobotSettings* settings_;
  const TrueGeometry* geometry_;
  Footprint footprint_;
  DriveTrain drive_train_;
  Localiser localiser_;
  std::vector<SimulatedLidar> lidars_;
  std::vector<SimulatedCamera> cameras_;
  std::vector<LaserScan> scans_;
  std::vector<PointCloud> clouds_;
  Random lateness_;
  double time_ = 0;
  double steps_ = 0;
  double time_lost_ = 0;
  double next_step_ = 0;
  double clearance_ = HUGE_VAL;
};

}  // namespace veer
