#pragma once

#include <optional>
#include <span>
#include <vector>

#include <veer/planners/navigator_options.hpp>
#include <veer/planners/robot_state.hpp>

#include "fields/sensing/reader.hpp"
#include "fields/sensing/scan_matcher.hpp"
#include "perception/pose_filter.hpp"
#include "perception/sensor_roster.hpp"

namespace veer::navigation {

// What one step's input says.
struct Sensed {
  double time = 0;
  Pose pose;               // On the map: the caller's, with the noise of its fixes averaged out.
  double pose_noise = 0;   // The standard deviation of the caller's position; 0 if it is smooth.
  Pose travelled;          // Since the last step, in the robot's frame then, without corrections.
  bool jumped = false;     // The robot was relocalised.
  bool lost = false;       // What was sensed before cannot be placed in the odometry frame,
  bool misplaced = false;  // and lies wrong on the map too.
  Pose to_map;             // From the odometry frame.
  // The new scans and clouds in the odometry frame, oldest first. The tracker labels them.
  std::span<sensing::View* const> views;
};

// The first stage: follows the pose, and places each new beam where the robot was at its time.
class Sensing {
 public:
  // `resolution` is the map's. Throws Error if a sensor's setting is out of range.
  Sensing(const NavigatorOptions& options, double resolution);

  // The time, pose and velocity of `state` must be finite. The result holds until the next call.
  const Sensed& sense(const RobotState& state);
  void set_clock_back();
  void set_footprint(const Footprint& footprint) { footprint_ = footprint; }
  [[nodiscard]] bool is_stale(double time) const { return roster_.is_stale(time); }

  void archive(Archive& archive) {
    archive(filter_, roster_, std::span(sensors_), question_, matched_at_, heading_drift_);
  }

 private:
  struct Sensor {
    sensing::Reader reader;
    sensing::ScanMatcher matcher;
    sensing::View view;
    bool has_view = false;  // That the matcher has yet to be offered.
    // This step's.
    bool is_timed = false;  // The time of each beam is known.
    const LaserScan* scan = nullptr;
    const PointCloud* cloud = nullptr;

    void archive(Archive& archive) { archive(reader, matcher, view, has_view); }
  };

  // Whether a large change of the pose was a correction, or the robot was pushed or carried.
  struct Question {
    double time = 0;
    Pose if_pushed;
    bool must_know = false;  // Without an answer, all that was sensed is dropped.
  };

  void receive(const RobotState& state);
  Sensor* sensor_for(std::string_view name, const SensorRoster::Signature& signature, double stamp);
  bool read(std::size_t index);
  void answer(Sensor& sensor);
  void align(Sensor& sensor);
  void get_lost(bool is_misplaced);

  Footprint footprint_;
  PoseFilter filter_;
  SensorRoster roster_;
  std::vector<Sensor> sensors_;
  std::optional<Question> question_;
  double matched_at_ = -HUGE_VAL;
  double heading_drift_ = 0;  // The running mean of the turn that a match asks for.
  std::vector<sensing::View*> views_;
  Sensed sensed_;
};

}  // namespace veer::navigation
