#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include <veer/planners/navigator.hpp>

#include "fields/mapping/map_listener.hpp"
#include "recorder/encoding.hpp"
#include "recorder/window.hpp"
#include "route/plan_tap.hpp"

namespace veer::recording {

// Notes every call that a Navigator and its map have accepted, and now and then all that the
// Navigator remembers. The planner's answers count as inputs, so that a replay needs neither the
// planner's state nor its clock. Only the calls that allocate in the Navigator do so here.
class FlightRecorder final : public mapping::MapListener, public navigation::PlanTap {
 public:
  // `fresh` has just been made from `map` and `options`. Throws Error if an option is out of range.
  FlightRecorder(Navigator& fresh, const Grid& map, const NavigatorOptions& options);

  void on_mission(std::span<const Waypoint> waypoints);
  void on_cancel();
  void on_speed_limit(double speed);
  void on_speed_zones(const Grid* mask, const SpeedZoneOptions& options);
  void on_footprint(const Footprint& footprint);

  void on_prior(const Grid& prior) override;
  void on_keep_out(const Grid* mask) override;
  void on_growth(Box box) override;
  void on_forget() override;
  void on_scan(const LaserScan& scan, Pose pose) override;

  Status plan(Planner& planner, const Request& request, Plan& plan) override;
  Status plan(PoseSearch& search, const PoseRequest& request, const PoseExtras& extras,
              PosePlan& plan) override;
  void on_step(Navigator& navigator, const RobotState& state, const DriveCommand& command);

  void copy_to(std::string& bytes) const { window_.copy_to(bytes); }

 private:
  static constexpr std::size_t kReadingsCompared = 16;

  Encoder<ByteRing> encoder() { return Encoder(window_.ring()); }
  template <class... Values>
  void add_setting(std::string_view tag, const Values&... values);
  template <class Sensed>
  void add_reading(std::string_view tag, const Sensed& reading, std::size_t place);
  void add_mission(std::span<const Waypoint> waypoints);
  void add_keyframe(Navigator& navigator, DriveStatus status);

  Window window_;
  std::uint64_t layout_;
  std::vector<Waypoint> mission_;
  double speed_limit_ = HUGE_VAL;
  double stepped_at_ = NAN;
  // Of the last step's scans and clouds, in order; 0 where there was none.
  std::array<std::uint64_t, kReadingsCompared> checksums_{};
};

}  // namespace veer::recording
