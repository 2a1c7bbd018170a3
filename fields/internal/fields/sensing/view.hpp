#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "fields/sensing/fan.hpp"
#include "fields/sensing/pose_history.hpp"

namespace veer::sensing {

// A bit for each sensor.
using SensorSet = std::uint16_t;
inline constexpr int kMaxSensors = 16;

enum class Echo : std::uint8_t {
  kInvalid,   // Or masked, or the robot itself.
  kNone,      // No return.
  kHit,       // A surface.
  kTouching,  // A return so near the robot's outline that it may be the robot.
  kTooClose   // Something between the outline and the edge of the blind zone.
};

// What the tracker makes of a return.
enum class Role : std::uint8_t {
  kWall,  // Part of something too large to be a mover.
  kStill,
  kUnsure,
  kMoving
};

// Names the candidate mover that a return came from, so that its marks can be taken back.
using Source = std::uint16_t;
inline constexpr Source kNoSource = 0;

struct Beam {
  Point origin;
  Point direction;
  float range = 0;  // Of the return; for kTooClose, of the nearest place that it may be.
  Source source = kNoSource;
  Echo echo = Echo::kInvalid;
  Role role = Role::kWall;

  [[nodiscard]] Point at(double distance) const { return origin + direction * distance; }
  [[nodiscard]] Point end() const { return at(range); }
};

// What a cloud adds to a beam, which stands for all of its points in one direction.
struct Column {
  float height = 0;      // Of the return, above the floor.
  float clear_from = 0;  // The stretch over which the ground was seen.
  float clear_to = 0;
  // The sensor has seen points at these slopes in this direction, so it sees all between them.
  float lowest_slope = HUGE_VALF;
  float highest_slope = -HUGE_VALF;
};

// One scan or cloud, as beams that lie where they were cast.
struct View {
  Fan fan;
  std::vector<Beam> beams;
  std::vector<Column> columns;  // Empty for a lidar.
  Pose mount;
  double height = 0;    // Of a cloud's sensor.
  double duration = 0;  // From the first beam to the last.
  // The sensors whose marks these are, and the others, whose marks it may not clear.
  SensorSet owner = 0;
  SensorSet others = 0;

  void reserve(std::size_t max_beams);

  // Lays the beams out, each from where the robot was at its time, or all from one pose.
  void place(const PoseHistory& history);
  void place(Pose robot);

  // How far through the sweep a beam is, from −0.5 to 0.5.
  [[nodiscard]] double phase_of(double beam) const {
    return fan.size() > 1 ? beam / (fan.size() - 1) - 0.5 : 0;
  }
  [[nodiscard]] double time_of(double beam) const { return fan.time + duration * phase_of(beam); }
  // Whether something at `place`, `above_floor` high, is within what a cloud shows.
  [[nodiscard]] bool sees_height(Fan::Place place, double above_floor) const;

  void archive(Archive& archive) {
    archive(fan, beams, columns, mount, height, duration, owner, others);
  }

 private:
  void lay_out(const std::array<Pose, Fan::kKnots>& sensor);
};

}  // namespace veer::sensing
