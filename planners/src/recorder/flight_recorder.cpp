#include "recorder/flight_recorder.hpp"

#include <algorithm>
#include <utility>

#include <veer/core/error.hpp>

#include "pose/pose_search.hpp"
#include "recorder/options_text.hpp"
#include "recorder/saved_state.hpp"

namespace veer::recording {
namespace {

constexpr std::size_t kLeastRecorderBytes = std::size_t{1} << 16;
constexpr std::size_t kMostRecorderBytes = std::size_t{1} << 30;
constexpr std::size_t kWaypointsReserved = 64;
// A clock that leaps ahead must not empty the window.
constexpr double kLongestStepCounted = 1;

const RecorderOptions& checked_recorder(const RecorderOptions& options) {
  if (!(options.seconds > 0)) throw Error("recorder.seconds must be 0 or more");
  if (options.bytes < kLeastRecorderBytes || options.bytes > kMostRecorderBytes) {
    throw Error("recorder.bytes must be from 65,536 to 2^30");
  }
  return options;
}

std::string recording_head(const Grid& map, const NavigatorOptions& options) {
  std::string head;
  Encoder encode(head);
  encode(kMagic, kVersion);
  encode.record(tag::kOptions, std::string_view(options_text(options)));
  encode.record(tag::kGrid, map);
  return head;
}

}  // namespace

FlightRecorder::FlightRecorder(Navigator& fresh, const Grid& map, const NavigatorOptions& options)
    : window_(checked_recorder(options.recorder), recording_head(map, options)),
      layout_(state_layout(fresh)) {
  mission_.reserve(kWaypointsReserved);
}

template <class... Values>
void FlightRecorder::add_setting(std::string_view tag, const Values&... values) {
  std::string record;
  Encoder(record).record(tag, values...);
  window_.add_setting(std::move(record), tag == tag::kGrow);
}

void FlightRecorder::add_mission(std::span<const Waypoint> waypoints) {
  encoder().record(tag::kMission, static_cast<std::uint32_t>(waypoints.size()), waypoints);
}

void FlightRecorder::on_mission(std::span<const Waypoint> waypoints) {
  mission_.assign(waypoints.begin(), waypoints.end());
  add_mission(waypoints);
}

void FlightRecorder::on_cancel() {
  mission_.clear();
  encoder().record(tag::kCancel);
}

void FlightRecorder::on_speed_limit(double speed) {
  speed_limit_ = speed;
  encoder().record(tag::kSpeedLimit, speed);
}

void FlightRecorder::on_speed_zones(const Grid* mask, const SpeedZoneOptions& options) {
  if (mask == nullptr) return add_setting(tag::kSpeedZones);
  add_setting(tag::kSpeedZones, options.base, options.multiplier, options.percent, *mask);
}

void FlightRecorder::on_footprint(const Footprint& footprint) {
  add_setting(tag::kFootprint, footprint);
}

void FlightRecorder::on_prior(const Grid& prior) { add_setting(tag::kPrior, prior); }

void FlightRecorder::on_keep_out(const Grid* mask) {
  if (mask == nullptr) return add_setting(tag::kKeepOut);
  add_setting(tag::kKeepOut, *mask);
}

void FlightRecorder::on_growth(Box box) { add_setting(tag::kGrow, box.min, box.max); }

void FlightRecorder::on_forget() { encoder().record(tag::kForget); }

void FlightRecorder::on_scan(const LaserScan& scan, Pose pose) {
  encoder().record(tag::kIntegrate, pose, scan);
}

Status FlightRecorder::plan(Planner& planner, const Request& request, Plan& plan) {
  const Status status = planner.plan(request, plan);
  encoder().record(tag::kPlan, request.start, request.goal, plan);
  return status;
}

Status FlightRecorder::plan(PoseSearch& search, const PoseRequest& request,
                            const PoseExtras& extras, PosePlan& plan) {
  const Status status = search.plan(request, plan, extras);
  encoder().record(tag::kPoses, request.start, plan);
  return status;
}

// A sensor that is slower than the loop gives the same reading to several steps.
template <class Sensed>
void FlightRecorder::add_reading(std::string_view tag, const Sensed& reading, std::size_t place) {
  if (place < checksums_.size()) {
    Checksum sum;
    Encoder<Checksum>{sum}(tag, reading);
    if (std::exchange(checksums_[place], sum.value() | 1) == (sum.value() | 1))
      return encoder().record(tag::kSame);
  }
  encoder().record(tag, reading);
}

void FlightRecorder::on_step(Navigator& navigator, const RobotState& state,
                             const DriveCommand& command) {
  std::size_t readings = 0;
  if (state.scan != nullptr) add_reading(tag::kScan, *state.scan, readings++);
  for (const LaserScan& scan : state.scans) add_reading(tag::kScan, scan, readings++);
  for (const PointCloud& cloud : state.clouds) add_reading(tag::kCloud, cloud, readings++);
  for (; readings < checksums_.size(); ++readings) checksums_[readings] = 0;
  if (state.odometry) encoder().record(tag::kOdometry, *state.odometry);
  for (const Track& track : state.tracks) encoder().record(tag::kTrack, track);
  encoder().record(tag::kCommand, command);
  encoder().record(tag::kStep, state.time, state.pose, state.velocity, state.lateral_velocity);

  const double elapsed = state.time - std::exchange(stepped_at_, state.time);
  window_.pass(elapsed > 0 ? std::min(elapsed, kLongestStepCounted) : 0);
  if (window_.wants_keyframe()) add_keyframe(navigator, command.status());
}

// First what any release can start from, and then what only this one can.
void FlightRecorder::add_keyframe(Navigator& navigator, DriveStatus status) {
  const std::uint64_t start = window_.ring().size();
  const std::size_t done =
      status == DriveStatus::kStuck ? mission_.size() : navigator.waypoints_reached();
  if (done < mission_.size()) add_mission(std::span(mission_).subspan(done));
  Encoder<ByteRing> encode = encoder();
  encode.record(tag::kSpeedLimit, speed_limit_);
  const std::uint64_t payload = encode.begin(tag::kState);
  encode(layout_);
  save_state(navigator, window_.ring());
  encode(std::uint64_t{0});
  encode.end(payload);
  window_.start_segment(start);
  checksums_ = {};
}

}  // namespace veer::recording
