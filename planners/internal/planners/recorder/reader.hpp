#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <veer/planners/navigator.hpp>
#include <veer/planners/pose_planner.hpp>

namespace veer::recording {

// A scan or a cloud, with the memory that it views. Its name is a view of the recording.
struct Reading {
  std::variant<LaserScan, PointCloud> header;
  std::vector<float> values{};
};

struct PlannerAnswer {
  Cell start;
  Cell goal;
  Outcome outcome{};
  bool provisional = false;
  std::int64_t expansions = 0;
  std::vector<Cell> corners{};
};

struct PoseAnswer {
  Pose start;
  PosePlan plan{};
};

// One call of Navigator::step(). The state's views last until the next entry is read.
struct Step {
  RobotState state{};
  std::vector<PlannerAnswer> answers{};
  std::optional<PoseAnswer> pose_answer{};
  std::optional<DriveCommand> command{};  // Absent from a recording of inputs alone.
};

// What the Navigator remembered when the recording began.
struct SavedState {
  std::uint64_t layout = 0;
  std::string_view bytes;
  bool intact = false;  // The checksum holds for it, and for all that comes before it.
};

// The calls between steps.
struct SetMission {
  std::vector<Waypoint> waypoints;
};
struct Cancel {};
struct SetSpeedLimit {
  double speed = 0;
};
struct SetSpeedZones {
  SpeedZoneOptions options{};
  std::optional<Grid> mask{};
};
struct SetFootprint {
  Footprint footprint;
};
struct SetPrior {
  Grid prior;
};
struct SetKeepOut {
  std::optional<Grid> mask{};
};
struct Grow {
  Box box;
};
struct ForgetObstacles {};
struct Integrate {
  Pose pose;
  Reading scan;
};

using Entry = std::variant<Step, SavedState, SetMission, Cancel, SetSpeedLimit, SetSpeedZones,
                           SetFootprint, SetPrior, SetKeepOut, Grow, ForgetObstacles, Integrate>;

class Decoder;

// Reads a recording's entries in order. What is wrong with it throws Error, with the byte at which
// the record starts. No record takes more memory than a few times its length.
class Reader {
 public:
  // `bytes` must outlive it.
  explicit Reader(std::string_view bytes);

  [[nodiscard]] const NavigatorOptions& options() const { return options_; }
  [[nodiscard]] const Grid& map() const { return map_; }
  // Nothing, at the end or at a cut.
  std::optional<Entry> next();

  // Whether it has met a cut.
  [[nodiscard]] bool is_cut() const { return is_cut_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  // Throws Error for the record that was read last.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  struct Record {
    std::string_view tag;
    std::string_view payload;
  };

  std::optional<Record> next_record();
  std::string_view expect_record(std::string_view tag);
  bool read_part_of_step(std::string_view tag, Decoder& payload);
  std::optional<Entry> read_call(const Record& record);
  void finish_step(Decoder& payload);

  std::string_view bytes_;
  std::size_t next_ = 0;
  std::size_t record_at_ = 0;
  bool ended_ = false;
  bool is_cut_ = false;
  bool has_state_ = false;
  std::vector<std::string> warnings_;
  NavigatorOptions options_;
  Grid map_{1, 1};

  Step step_;  // The one being read, and what it will view.
  std::vector<Reading> readings_;
  std::vector<Reading> last_readings_;
  std::vector<Track> tracks_;
  std::vector<Track> last_tracks_;
  std::vector<LaserScan> scans_;
  std::vector<PointCloud> clouds_;
};

}  // namespace veer::recording
