#include "mapping/beam_filter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace veer {

int beams_within(const LaserScan& scan, double range, double width, int most) {
  const double spacing = range * std::abs(scan.angle_increment);
  return spacing * most <= width ? most : static_cast<int>(std::lround(width / spacing));
}

BeamFilter::BeamFilter(std::size_t max_beams) {
  raw_.reserve(max_beams);
  bends_.reserve(max_beams);
  filtered_.reserve(max_beams);
}

std::span<const float> BeamFilter::apply(const LaserScan& scan, double cell_size) {
  constexpr int kMostNeighbours = 8;
  constexpr float kSameSurfaceSigmas = 4;
  // The limits are rounded as the readings were, so a reading at a limit counts.
  const auto shortest = static_cast<float>(scan.range_min);
  const auto longest = static_cast<float>(scan.range_max);
  raw_.clear();
  for (const float range : scan.ranges) {
    const bool valid = std::isinf(range) || (range > 0 && range >= shortest && range <= longest);
    raw_.push_back(valid ? range : std::numeric_limits<float>::quiet_NaN());
  }
  const float tolerance = kSameSurfaceSigmas * estimate_noise();
  filtered_ = raw_;
  for (int beam = 0; beam < std::ssize(raw_); ++beam) {
    if (!std::isfinite(raw_[beam])) continue;
    const int reach = beams_within(scan, raw_[beam], cell_size / 2, kMostNeighbours);
    filtered_[beam] = mean_around(beam, reach, tolerance);
  }
  return filtered_;
}

// The median second difference ignores slopes, which cancel, and edges, which are few.
float BeamFilter::estimate_noise() {
  constexpr std::size_t kFewestSamples = 16;
  constexpr float kMedianBendPerSigma = 1.652F;  // 0.6745 × √6, for Gaussian noise.
  bends_.clear();
  for (std::size_t i = 2; i < raw_.size(); i += 3) {
    const float bend = std::abs(raw_[i - 2] - 2 * raw_[i - 1] + raw_[i]);
    if (std::isfinite(bend)) bends_.push_back(bend);
  }
  if (bends_.size() < kFewestSamples) return 0;
  const auto middle = bends_.begin() + std::ssize(bends_) / 2;
  std::ranges::nth_element(bends_, middle);
  return *middle / kMedianBendPerSigma;
}

// Neighbours count in pairs, one from each side, so that a slanted wall stays where it is.
float BeamFilter::mean_around(int beam, int reach, float tolerance) const {
  reach = std::min({reach, beam, static_cast<int>(raw_.size()) - 1 - beam});
  float sum = 0;
  float count = 1;
  for (int apart = 1; apart <= reach; ++apart) {
    const float pair = (raw_[beam - apart] + raw_[beam + apart]) / 2 - raw_[beam];
    if (!(std::abs(pair) < tolerance)) continue;
    sum += 2 * pair;
    count += 2;
  }
  return raw_[beam] + sum / count;
}

}  // namespace veer
