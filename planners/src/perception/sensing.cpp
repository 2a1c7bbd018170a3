#include "perception/sensing.hpp"

#include <algorithm>
#include <utility>

namespace veer::navigation {

Sensing::Sensing(const NavigatorOptions& options, double resolution)
    : footprint_(sensing::with_room_to_change(options.footprint)),
      filter_(options.jump_distance, options.jump_angle),
      roster_(options.sensors, options.scan_timeout) {
  const std::size_t beams = std::max(options.mapping.max_beams, sensing::kCloudBeams);
  sensors_.reserve(roster_.size());
  views_.reserve(roster_.size());
  for (std::size_t index = 0; index < roster_.size(); ++index) {
    sensors_.push_back(
        {{roster_.options_of(index), beams, resolution}, sensing::ScanMatcher(beams)});
    sensors_.back().view.reserve(beams);
  }
}

const Sensed& Sensing::sense(const RobotState& state) {
  constexpr double kMatchHolds = 0.5;
  const Pose before = filter_.history().newest();
  const PoseFilter::Step step = filter_.follow(state);
  sensed_ = {.time = state.time, .jumped = step.jumped};
  if (step.if_pushed) {
    const bool must_know = (step.jumped && !state.odometry) || (question_ && question_->must_know);
    question_ = Question{state.time, *step.if_pushed, must_know};
  }
  if (step.jumped) roster_.start_afresh();
  // With no sensor of its own, a jump can never be checked.
  if (step.restarted || (step.jumped && roster_.active(state.time) == 0)) get_lost(step.jumped);
  if (!step.restarted) sensed_.travelled = sensing::relative(before, filter_.history().newest());

  receive(state);
  views_.clear();
  for (std::size_t index = 0; index < sensors_.size(); ++index) {
    if (!read(index)) continue;
    answer(sensors_[index]);
    align(sensors_[index]);
    views_.push_back(&sensors_[index].view);
  }
  for (sensing::View* const view : views_) view->place(filter_.history());
  std::ranges::sort(
      views_, {}, [](const sensing::View* view) { return std::pair(view->fan.time, view->owner); });

  filter_.settle(state.time - matched_at_ < kMatchHolds);
  sensed_.pose = filter_.pose();
  sensed_.pose_noise = filter_.noise();
  sensed_.to_map = filter_.to_map();
  sensed_.views = views_;
  return sensed_;
}

void Sensing::set_clock_back() { filter_.restart(); }

void Sensing::get_lost(bool is_misplaced) {
  sensed_.lost = true;
  sensed_.misplaced = is_misplaced;
  question_.reset();
  matched_at_ = -HUGE_VAL;
  for (Sensor& sensor : sensors_) {
    sensor.matcher.drop_key();
    sensor.has_view = false;
  }
}

// Of several from one sensor, the newest counts.
void Sensing::receive(const RobotState& state) {
  for (const std::span<const LaserScan> scans :
       {std::span(state.scan, state.scan != nullptr ? 1 : 0), state.scans}) {
    for (const LaserScan& scan : scans) {
      if (!sensing::has_usable_geometry(scan)) continue;
      const double width = std::abs(scan.angle_increment) * static_cast<double>(scan.ranges.size());
      Sensor* const sensor = sensor_for(scan.sensor, {scan.mount, std::max(width, 0.1)}, scan.time);
      if (sensor != nullptr && (sensor->scan == nullptr || scan.time > sensor->scan->time)) {
        sensor->scan = &scan;
      }
    }
  }
  for (const PointCloud& cloud : state.clouds) {
    if (!sensing::has_usable_geometry(cloud)) continue;
    const Mount& at = cloud.mount;
    Sensor* const sensor = sensor_for(cloud.sensor, {{at.x, at.y, at.yaw}, 0, at.z}, cloud.time);
    if (sensor != nullptr && (sensor->cloud == nullptr || cloud.time > sensor->cloud->time)) {
      sensor->cloud = &cloud;
    }
  }
}

// Null if the data is old or has been had.
Sensing::Sensor* Sensing::sensor_for(std::string_view name,
                                     const SensorRoster::Signature& signature, double stamp) {
  const auto [index, is_new] = roster_.identify(name, signature, stamp, sensed_.time);
  Sensor& sensor = sensors_[index];
  if (is_new) {
    sensor.reader.forget();
    sensor.matcher.forget();
    sensor.has_view = false;
  }
  return roster_.wants(index, stamp, sensed_.time) ? &sensor : nullptr;
}

bool Sensing::read(std::size_t index) {
  Sensor& sensor = sensors_[index];
  const LaserScan* const scan = std::exchange(sensor.scan, nullptr);
  const PointCloud* const cloud = std::exchange(sensor.cloud, nullptr);
  if (scan == nullptr && cloud == nullptr) return false;
  sensing::View& view = sensor.view;
  if (sensor.has_view && view.columns.empty()) sensor.matcher.offer(view);
  sensor.has_view = scan != nullptr
                        ? sensor.reader.read(*scan, footprint_, filter_.odometer(), view)
                        : sensor.reader.read(*cloud, footprint_, view);
  if (!sensor.has_view) return false;
  roster_.note_usable(index, scan != nullptr ? scan->time : cloud->time);
  view.owner = static_cast<sensing::SensorSet>(1U << index);
  view.others = static_cast<sensing::SensorSet>(roster_.active(sensed_.time) & ~view.owner);
  sensor.is_timed = scan == nullptr || scan->time_increment != 0;
  if (!sensor.is_timed) view.duration = sensor.matcher.sweep();
  view.place(filter_.history());
  return true;
}

void Sensing::answer(Sensor& sensor) {
  constexpr double kConvincing = 0.6;
  constexpr double kClearlyBetter = 0.1;
  if (!question_ || sensor.view.fan.time < question_->time - 1e-3) return;
  const Question question = *std::exchange(question_, std::nullopt);
  const double if_corrected = sensor.matcher.agreement(sensor.view, {}).value_or(0);
  const double if_pushed = sensor.matcher.agreement(sensor.view, question.if_pushed).value_or(0);
  if (if_pushed > std::max(kConvincing, if_corrected + kClearlyBetter)) {
    filter_.carry(question.if_pushed);
    sensor.view.place(filter_.history());
  } else if (question.must_know && if_corrected < kConvincing) {
    get_lost(true);
    sensor.has_view = true;
  }
}

// A smooth pose is better than a match, unless a good deal of wall says that it has drifted.
void Sensing::align(Sensor& sensor) {
  constexpr double kDriftShift = 0.015;
  constexpr double kDriftTurn = 0.004;
  constexpr double kRateError = 0.3;  // What a noisy fix adds to the turn rate of its step.
  // What remains of a noisy pose's error of heading, with a match and without.
  constexpr double kMatchedError = 0.002;
  constexpr double kUnmatchedError = 0.012;
  sensing::View& view = sensor.view;
  const sensing::PoseHistory& history = filter_.history();
  const sensing::ScanMatcher::Match match =
      sensor.matcher.match(view, history, !sensor.is_timed, filter_.is_trusted() ? 0 : kRateError);
  const Point origin = view.fan.origin();
  const bool has_drifted = norm(Axes(match.correction).to_world(origin) - origin) > kDriftShift ||
                           std::abs(match.correction.yaw) > kDriftTurn;
  const bool is_corrected =
      match.support > 0 && (filter_.is_noisy() || (has_drifted && match.is_firm));
  if (match.support > 0) matched_at_ = sensed_.time;
  if (match.is_firm) heading_drift_ += 0.1 * (std::abs(match.correction.yaw) - heading_drift_);
  if (is_corrected) filter_.carry(match.correction);
  view.fan.angle_error =
      is_corrected ? kMatchedError
                   : std::max(filter_.is_noisy() ? kUnmatchedError : 0, 2 * heading_drift_);
  view.fan.end_error = 0;
  if (sensor.is_timed) return;
  view.duration = sensor.matcher.sweep();
  const double turn_rate =
      (history.at(view.fan.time + 0.025).yaw - history.at(view.fan.time - 0.025).yaw) / 0.05;
  view.fan.end_error = std::abs(turn_rate) * sensor.matcher.sweep_sigma() * 0.6;
}

}  // namespace veer::navigation
