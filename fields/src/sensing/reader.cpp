#include "fields/sensing/reader.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/option_checks.hpp"

namespace veer::sensing {
namespace {

constexpr float kInvalidRange = std::numeric_limits<float>::quiet_NaN();
constexpr double kFullTurn = 2 * std::numbers::pi;

// The range at which a beam that is outside `body` at `range` leaves it, or 0 if it starts outside.
double range_at_outline(const Footprint& body, Point origin, Point direction, double range) {
  constexpr double kNearEnough = 0.002;
  for (int round = 0; round < 32 && range > 0; ++round) {
    const double gap = body.distance_to(origin + direction * range);
    if (gap < 2 * kNearEnough) break;
    range -= gap - kNearEnough;
  }
  return std::max(range, 0.0);
}

}  // namespace

void check(const SensorOptions& options) {
  const std::string name = "sensor '" + options.name + "': ";
  require_option(options.timeout.value_or(1) > 0, name + "timeout", "above 0");
  require_not_negative(name + "blind_range", options.blind_range);
  require_option(options.min_height < options.max_height, name + "min_height", "below max_height");
  for (const Sector sector : options.masked) {
    require_option(std::isfinite(sector.to - sector.from), name + "masked", "finite angles");
  }
}

bool has_usable_geometry(const LaserScan& scan) {
  return is_finite(scan.mount) && std::isfinite(scan.time) && std::isfinite(scan.angle_min) &&
         std::isfinite(scan.angle_increment) && std::isfinite(scan.time_increment) &&
         std::isfinite(scan.range_min) && scan.range_min <= scan.range_max;
}

Footprint with_room_to_change(const Footprint& footprint) {
  constexpr int kCorners = 64;
  std::vector<Point> corners(kCorners);
  for (int i = 0; i < kCorners; ++i) corners[i] = unit_at(kFullTurn * i / kCorners);
  Footprint roomy = Footprint::polygon(std::move(corners));
  roomy = footprint;
  return roomy;
}

Reader::Reader(SensorOptions options, std::size_t max_beams, double cell_size)
    : options_(std::move(options)), cell_size_(cell_size), filter_(max_beams) {
  habits_.reserve(max_beams);
  columns_.reserve(max_beams);
  counts_.reserve(max_beams);
}

void Reader::forget() {
  noise_ = 0;
  habits_.clear();
  columns_.clear();
}

bool Reader::read(const LaserScan& scan, const Footprint& body, double odometer, View& view) {
  constexpr double kMostNoise = 0.05;
  Fan& fan = view.fan;
  take_ranges(scan, fan);
  mask(fan);
  if (std::ranges::all_of(fan.ranges, [](float range) { return std::isnan(range); })) return false;
  const double noise = std::min(filter_.apply(fan.ranges, fan.step, cell_size_), kMostNoise);
  if (noise > 0) noise_ += (noise - noise_) * (noise_ > 0 ? 0.2 : 1);
  fan.noise = noise_;
  view.duration = scan.time_increment * (fan.size() - 1);
  fan.time = scan.time + view.duration / 2;
  view.mount = scan.mount;
  view.height = 0;
  view.columns.clear();
  // Some lidars give a beam or two more in one scan than in the next.
  habits_.resize(fan.ranges.size());
  find_struts(fan.ranges, fan.step, odometer);
  classify(body, view);
  return true;
}

void Reader::take_ranges(const LaserScan& scan, Fan& fan) const {
  fan.first_angle = scan.angle_min;
  fan.step = scan.angle_increment;
  fan.blind_range = std::max(scan.range_min, options_.blind_range);
  fan.longest = scan.range_max;
  // The limits are rounded as the readings were, so a reading at a limit counts.
  const auto shortest = static_cast<float>(std::min(fan.blind_range, 1e30));
  const auto longest = static_cast<float>(std::clamp(fan.longest, -1e30, 1e30));
  const float zero = options_.zero == ZeroReading::kNoReturn   ? HUGE_VALF
                     : options_.zero == ZeroReading::kTooClose ? -HUGE_VALF
                                                               : kInvalidRange;
  fan.ranges.resize(scan.ranges.size());
  std::ranges::transform(scan.ranges, fan.ranges.begin(), [&](float range) {
    if (range > 0 && range >= shortest && range < longest) return range;
    if (range == 0) return zero;
    if (range == longest) return HUGE_VALF;
    return std::isinf(range) ? range : kInvalidRange;
  });
}

void Reader::mask(Fan& fan) const {
  const auto leftwards = [](double angle) {
    return angle - kFullTurn * std::floor(angle / kFullTurn);
  };
  for (const Sector sector : options_.masked) {
    const double width = sector.to - sector.from;
    const double span = width >= kFullTurn ? width : leftwards(width);
    for (int beam = 0; beam < fan.size(); ++beam) {
      if (leftwards(fan.first_angle + beam * fan.step - sector.from) <= span) {
        fan.ranges[beam] = kInvalidRange;
      }
    }
  }
}

// A narrow run of beams that reads "too close" however the robot moves is part of the robot. A wall
// alongside does so too, but over a wide angle.
void Reader::find_struts(std::span<const float> ranges, double angle_step, double odometer) {
  constexpr double kWidestStrut = 0.3;
  constexpr double kProof = 0.7;
  for (std::size_t first = 0; first < ranges.size(); ++first) {
    std::size_t end = first;
    while (end < ranges.size() && ranges[end] == -HUGE_VALF) ++end;
    const bool narrow = static_cast<double>(end - first) * std::abs(angle_step) <= kWidestStrut;
    for (; first < end; ++first) {
      Habit& habit = habits_[first];
      if (habit.close_since < 0 || !narrow) habit.close_since = odometer;
      habit.is_strut = habit.is_strut || odometer - habit.close_since > kProof;
    }
    if (first == ranges.size()) break;
    habits_[first].close_since = -1;
    habits_[first].is_strut = false;
  }
}

void Reader::classify(const Footprint& body, View& view) {
  Fan& fan = view.fan;
  const Point origin = view.mount.position();
  const double near = body.circumscribed_radius() + norm(origin) + 5 * noise_ + 0.01;
  view.beams.resize(fan.ranges.size());
  for (int index = 0; index < fan.size(); ++index) {
    float& range = fan.ranges[index];
    Beam& beam = view.beams[index];
    Habit& habit = habits_[index];
    beam = {.range = range};
    if (std::isnan(range)) continue;
    if (range > near) {
      beam.echo = std::isinf(range) ? Echo::kNone : Echo::kHit;
      habit.gap = HUGE_VALF;
      continue;
    }
    const Point direction = unit_at(view.mount.yaw + fan.first_angle + index * fan.step);
    if (range > 0) {
      beam.echo = echo_near_body(body.distance_to(origin + direction * range), habit);
    } else if (!habit.is_strut && body.distance_to(origin + direction * fan.blind_range) > 0) {
      beam.echo = Echo::kTooClose;
      beam.range = static_cast<float>(range_at_outline(body, origin, direction, fan.blind_range));
    }
    if (beam.echo == Echo::kInvalid) range = kInvalidRange;
  }
}

// Noise puts some returns of a strut outside the outline, but not their mean.
Echo Reader::echo_near_body(double gap, Habit& habit) const {
  if (gap > 4 * noise_) {
    habit.gap = HUGE_VALF;
    return Echo::kHit;
  }
  const double mean = std::isinf(habit.gap) ? gap : habit.gap + 0.2 * (gap - habit.gap);
  habit.gap = static_cast<float>(mean);
  return gap < 0 || mean < noise_ / 2 ? Echo::kInvalid : Echo::kTouching;
}

}  // namespace veer::sensing
