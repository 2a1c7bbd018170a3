#pragma once

#include <memory>
#include <optional>

#include "control/docking.hpp"
#include "control/pursuit.hpp"
#include "control/recovery/recovery.hpp"
#include "control/speed_governor.hpp"

namespace veer::navigation {

// What the robot means to do in one step, and why.
struct Intent {
  Wish wish{};
  DriveStatus status = DriveStatus::kDriving;
  DriveReason reason = DriveReason::kNone;
};

// The control stage. The controller drives, unless a course must be kept to closely. Docking takes
// over at the goal, and recovery where any of these gets nowhere. What recovery cannot pass is
// reported to the router.
class Pilot {
 public:
  struct Settings {
    double heading_tolerance;
    ProgressWatch::Settings progress;
    double sight;
    std::size_t most_obstacles;
  };
  // The stages around it, as of this step.
  struct Stages {
    const Vehicle& vehicle;
    const Surroundings& near;
    Router& router;
    const Guard& guard;
    const Grid& ground;
  };

  Pilot(std::unique_ptr<Controller> controller, const Settings& settings);

  // For a new goal, or after a jump of the pose.
  void reset();
  // For a step in which the robot was stopped.
  void interrupt();
  // How far from the robot's centre it wants to be shown obstacles in this step.
  [[nodiscard]] double reach(const Vehicle& vehicle) const;

  // Call it in each step with a goal, before the rest.
  void check_place(const Vehicle& vehicle, const Router& router, const Goal& goal);
  [[nodiscard]] bool has_arrived(const Vehicle& vehicle, const Goal& goal) const {
    return docking_.has_arrived(vehicle, goal);
  }
  // kStuck once its patience has run out.
  Intent control(const Stages& stages, const Goal& goal);

  [[nodiscard]] SpeedGovernor& governor() { return governor_; }
  [[nodiscard]] std::span<const Pose> trajectory() const;

  void archive(Archive& archive);

 private:
  Intent choose(const Situation& now, Router& router, const Goal& goal);
  std::optional<Intent> keep_course(const Situation& now, PoseRouter& poses, const Goal& goal);
  Wish drive(const Situation& now);
  Intent recover(const Situation& now, Router& router, const Goal& goal);

  std::unique_ptr<Controller> controller_;
  Pursuit final_approach_;
  SpeedGovernor governor_;
  Docking docking_;
  Recovery recovery_;
  ProgressWatch progress_;
  std::span<const Pose> course_ahead_;  // If it kept to a course in the last step.
  double refused_for_ = 0;              // Seconds for which the guard has held it there.
  int legs_driven_ = 0;                 // For this goal.
  bool controller_drove_ = false;       // In the last step.
};

}  // namespace veer::navigation
