#include "fields/sensing/scan_matcher.hpp"

#include <algorithm>

#include <Eigen/Eigenvalues>
#include <Eigen/LU>

#include "fields/sensing/beam_filter.hpp"

namespace veer::sensing {
namespace {

constexpr std::size_t kMostSamples = 400;
constexpr double kSampleSpacing = 0.1;
constexpr double kMatchRange = 30;
// The standard deviations of a sample's distance from the key's surface, of the pose that the
// matching starts from, and of a sweep before any scan, after one, and after many.
constexpr double kSampleSigma = 0.02;
constexpr double kShiftSigma = 0.05;
constexpr double kTurnSigma = 0.03;
constexpr double kFirstSweepSigma = 0.08;
constexpr double kOneSweepSigma = 0.015;
constexpr double kLastSweepSigma = 0.003;
constexpr double kLongestSweep = 0.25;
constexpr int kLeastSupport = 20;
constexpr int kFirmSupport = 60;
constexpr int kFirmWallSupport = 18;

constexpr double information_of(double sigma) { return 1 / (sigma * sigma); }

bool is_landmark(const Beam& beam) { return beam.echo == Echo::kHit && beam.role <= Role::kStill; }

Point drift_of(const View& view, const std::array<Pose, Fan::kKnots>& rates, int index) {
  const double phase = view.phase_of(index);
  const double along = std::min(phase + 0.5, 0.999999) * (Fan::kKnots - 1);
  const auto knot = static_cast<int>(along);
  const Pose rate = blended(rates[knot], rates[knot + 1], along - knot);
  const Beam& beam = view.beams[index];
  return (rate.position() + left_of(beam.direction) * (beam.range * rate.yaw)) * phase;
}

// Noise in the normals seems to say a little about the position along a corridor. Where the scan
// says no more than that, this outweighs it.
Eigen::Matrix2d hold_along_corridor(const Eigen::Matrix2d& information) {
  constexpr double kFalseShare = 0.015;
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix2d> axes;
  axes.computeDirect(information);
  const double shortfall = 3 * kFalseShare * information.trace() - axes.eigenvalues()[0];
  const Eigen::Vector2d along = axes.eigenvectors().col(0);
  return 2 * std::max(shortfall, 0.0) * along * along.transpose();
}

}  // namespace

// The unknowns are a shift, a turn about the sensor, and what must be added to the sweep.
struct ScanMatcher::Solution {
  Point pivot;
  Eigen::Vector4d prior_mean;
  Eigen::Vector4d prior_information;
  Eigen::Vector4d value = Eigen::Vector4d::Zero();
  Eigen::Matrix4d information = Eigen::Matrix4d::Zero();
  int support = 0;
  int wall_support = 0;

  [[nodiscard]] Pose motion() const {
    return carrying({pivot.x, pivot.y, 0}, {pivot.x + value[0], pivot.y + value[1], value[2]});
  }
};

ScanMatcher::ScanMatcher(std::size_t max_beams)
    : sweep_information_(information_of(kFirstSweepSigma)) {
  key_.reserve(max_beams);
  samples_.reserve(kMostSamples);
}

void ScanMatcher::forget() {
  drop_key();
  sweep_ = 0;
  sweep_information_ = information_of(kFirstSweepSigma);
}

double ScanMatcher::sweep_sigma() const { return 1 / std::sqrt(sweep_information_); }

double ScanMatcher::sweep() const {
  constexpr double kShortestSweep = 0.015;
  return std::abs(sweep_) > std::max(kShortestSweep, 2 * sweep_sigma()) ? sweep_ : 0;
}

// Each new key adds its own error to the odometry, so one is kept for as long as it serves.
void ScanMatcher::offer(const View& view) {
  constexpr double kFurthest = 0.6;
  constexpr double kLeastAlignment = 0.92;  // The cosine of 0.4 rad.
  constexpr double kOldest = 1.5;
  const Fan::Knot& now = view.fan.knots[Fan::kKnots / 2];
  const Fan::Knot& then = key_.fan.knots[Fan::kKnots / 2];
  const double age = std::abs(view.fan.time - key_.fan.time);
  if (!key_.beams.empty() && norm(now.origin - then.origin) < kFurthest &&
      dot(now.ahead, then.ahead) > kLeastAlignment && age < kOldest &&
      support_ >= std::max(kLeastSupport, key_support_ * 2 / 3)) {
    return;
  }
  key_ = view;
  key_rates_ = last_rates_;
  key_support_ = 0;
}

ScanMatcher::Match ScanMatcher::match(const View& view, const PoseHistory& history,
                                      bool learn_sweep, double rate_error) {
  constexpr double kMoment = 0.02;
  // The angle by which a scan may be bent for other reasons: so much, and a rate error for so long.
  constexpr double kLeastBend = 0.004;
  constexpr double kBendTime = 0.03;
  for (int knot = 0; knot < Fan::kKnots; ++knot) {
    const double time = view.fan.time + view.duration * (knot / (Fan::kKnots - 1.0) - 0.5);
    const auto sensor_at = [&](double when) { return composed(history.at(when), view.mount); };
    last_rates_[knot] =
        scaled(minus(sensor_at(time + kMoment), sensor_at(time - kMoment)), 0.5 / kMoment);
  }
  support_ = 0;
  if (key_.beams.empty()) return {};
  take_samples(view);
  // Only a change of velocity shows the sweep, and only one that is more than the history's error.
  const double change = change_of_rates() - rate_error;
  const double worth = learn_sweep && change > 0
                           ? information_of((kLeastBend + kBendTime * rate_error) / change)
                           : 0;
  Solution solution{view.fan.origin(),
                    {0, 0, 0, worth > 0 ? sweep_ - view.duration : 0},
                    {information_of(kShiftSigma), information_of(kShiftSigma),
                     information_of(kTurnSigma), worth > 0 ? sweep_information_ : 1e12}};
  // How near a partner must be, and the distance from its surface at which a sample's weight
  // halves.
  for (const auto& [gate, scale] : {std::pair{0.2, 0.08}, {0.1, 0.03}}) {
    const Axes motion(solution.motion());
    for (Sample& sample : samples_) {
      const Point moved = motion.to_world(sample.point + sample.drift * solution.value[3]);
      pair(sample, moved, gate, view.duration);
    }
    improve(solution, scale);
    improve(solution, scale * 0.6);
  }
  if (solution.support < kLeastSupport || !solution.value.allFinite()) return {};
  const bool is_firm =
      solution.support >= kFirmSupport || solution.wall_support >= kFirmWallSupport;
  if (worth > 0 && is_firm) learn(solution, view.duration, worth);
  support_ = solution.support;
  key_support_ = std::max(key_support_, support_);
  return {solution.motion(), support_, is_firm};
}

// Between the key scan and the last one, in rad/s, with speed as seen from a few metres.
double ScanMatcher::change_of_rates() const {
  constexpr double kLever = 3;
  Pose sum;
  for (int knot = 0; knot < Fan::kKnots; ++knot) {
    sum = plus(sum, minus(last_rates_[knot], key_rates_[knot]), 1.0 / Fan::kKnots);
  }
  return std::abs(sum.yaw) + norm(sum.position()) / kLever;
}

std::optional<double> ScanMatcher::agreement(const View& view, Pose motion) {
  constexpr double kGate = 0.08;
  if (key_.beams.empty()) return std::nullopt;
  take_samples(view);
  const Axes axes(motion);
  int on = 0;
  int off = 0;
  for (const Sample& sample : samples_) {
    const Point point = axes.to_world(sample.point);
    if (nearest_key_beam(point, kGate) >= 0) {
      ++on;
    } else if (key_.fan.sees_through(key_.fan.locate(point), 0, kGate)) {
      ++off;
    }
  }
  if (on + off < kLeastSupport / 2) return std::nullopt;
  return static_cast<double>(on) / (on + off);
}

// Evenly along the surfaces, so that a person close by does not outweigh a wall.
void ScanMatcher::take_samples(const View& view) {
  samples_.clear();
  const int stride = 1 + view.fan.size() / static_cast<int>(kMostSamples + 1);
  Point last{HUGE_VAL, HUGE_VAL};
  for (int index = 0; index < view.fan.size(); ++index) {
    const Beam& beam = view.beams[index];
    if (beam.echo != Echo::kHit || beam.range > kMatchRange ||
        square_of(beam.end() - last) < kSampleSpacing * kSampleSpacing) {
      continue;
    }
    last = beam.end();
    samples_.push_back({last, drift_of(view, last_rates_, index)});
    index += stride - 1;
  }
}

void ScanMatcher::pair(Sample& sample, Point moved, double gate, double sweep) const {
  const int index = nearest_key_beam(moved, gate);
  const std::optional<Point> normal = index >= 0 ? normal_at(index) : std::nullopt;
  sample.paired = normal.has_value();
  if (!normal) return;
  sample.normal = *normal;
  sample.is_on_a_wall = key_.beams[index].role == Role::kWall;
  sample.target_drift = drift_of(key_, key_rates_, index);
  sample.target = key_.beams[index].end() + sample.target_drift * (sweep - key_.duration);
}

// Or −1. The gate widens with range, as an error of the heading does.
int ScanMatcher::nearest_key_beam(Point point, double gate) const {
  constexpr int kProbes = 5;
  const Fan& fan = key_.fan;
  const Fan::Place place = fan.locate(point);
  if (!fan.covers(place)) return -1;
  gate *= 1 + place.range / 10;
  int best = -1;
  double least = gate * gate;
  const auto search = [&](int centre, int reach, int stride) {
    const int last = std::min(centre + reach, fan.size() - 1);
    for (int index = std::max(centre - reach, 0); index <= last; index += stride) {
      const double square = square_of(key_.beams[index].end() - point);
      if (key_.beams[index].echo == Echo::kHit && square < least) {
        least = square;
        best = index;
      }
    }
  };
  const int reach = 1 + beams_within(fan.spacing_at(place.range), gate, 60);
  const int stride = (reach + kProbes - 1) / kProbes;
  search(fan.beam_near(place.beam), reach, stride);
  if (best >= 0 && stride > 1) search(best, stride - 1, 1);
  return best >= 0 && is_landmark(key_.beams[best]) ? best : -1;
}

std::optional<Point> ScanMatcher::normal_at(int beam) const {
  constexpr double kHalfChord = 0.04;
  const double spacing = key_.fan.spacing_at(key_.beams[beam].range);
  const Point centre = key_.beams[beam].end();
  const double longest = 2 * kHalfChord + 4 * spacing;
  const auto end_towards = [&](int side) {
    for (int apart = std::max(1, beams_within(spacing, kHalfChord, 16)); apart > 0; apart /= 2) {
      const int index = beam + side * apart;
      if (index >= 0 && index < key_.fan.size() && is_landmark(key_.beams[index]) &&
          square_of(key_.beams[index].end() - centre) < longest * longest) {
        return key_.beams[index].end();
      }
    }
    return centre;
  };
  const Point chord = end_towards(1) - end_towards(-1);
  if (square_of(chord) < kHalfChord * kHalfChord) return std::nullopt;
  return left_of(chord) * (1 / norm(chord));
}

// One step of Gauss-Newton, with Geman-McClure weights.
void ScanMatcher::improve(Solution& solution, double scale) const {
  const Axes motion(solution.motion());
  const double added = solution.value[3];
  Eigen::Matrix4d information = Eigen::Matrix4d::Zero();
  Eigen::Vector4d gradient = Eigen::Vector4d::Zero();
  solution.support = solution.wall_support = 0;
  for (const Sample& sample : samples_) {
    if (!sample.paired) continue;
    const Point drift = sample.drift - sample.target_drift;
    const double error =
        dot(sample.normal, motion.to_world(sample.point) + drift * added - sample.target);
    const Eigen::Vector4d slope(sample.normal.x, sample.normal.y,
                                cross(sample.point - solution.pivot, sample.normal),
                                dot(sample.normal, drift));
    const double trust = 1 / (1 + 0.41 * error * error / (scale * scale));
    const double weight = trust * trust * information_of(kSampleSigma);
    information.noalias() += weight * slope * slope.transpose();
    gradient += weight * error * slope;
    if (std::abs(error) > 2 * kSampleSigma) continue;
    ++solution.support;
    solution.wall_support += sample.is_on_a_wall ? 1 : 0;
  }
  Eigen::Matrix4d prior = solution.prior_information.asDiagonal();
  prior.topLeftCorner<2, 2>() += hold_along_corridor(information.topLeftCorner<2, 2>());
  information += prior;
  gradient += prior * (solution.value - solution.prior_mean);
  solution.value -= information.inverse() * gradient;
  solution.information = information;
}

// The errors of one scan's samples are not independent, so what it may add is capped.
void ScanMatcher::learn(const Solution& solution, double applied, double worth) {
  const double total = 1 / solution.information.inverse()(3, 3);
  const double gained = total - sweep_information_;
  if (!(gained > 1)) return;
  const double measured = sweep_ + (applied + solution.value[3] - sweep_) * total / gained;
  const double weight = std::min({gained / 4, worth, information_of(kOneSweepSigma)});
  sweep_ += (measured - sweep_) * weight / (weight + sweep_information_);
  sweep_ = std::clamp(sweep_, -kLongestSweep, kLongestSweep);
  sweep_information_ = std::min(sweep_information_ + weight, information_of(kLastSweepSigma));
}

}  // namespace veer::sensing
