#include "fields/sensing/beam_filter.hpp"

#include <algorithm>
#include <cmath>

namespace veer::sensing {

BeamFilter::BeamFilter(std::size_t max_beams) {
  raw_.reserve(max_beams);
  bends_.reserve(max_beams);
}

double BeamFilter::apply(std::span<float> ranges, double angle_step, double cell_size) {
  constexpr int kMostNeighbours = 8;
  constexpr float kSameSurfaceSigmas = 4;
  raw_.assign(ranges.begin(), ranges.end());
  const float noise = estimate_noise();
  for (int beam = 0; beam < std::ssize(raw_); ++beam) {
    if (!std::isfinite(raw_[beam])) continue;
    const double spacing = raw_[beam] * std::abs(angle_step);
    const int reach = beams_within(spacing, cell_size / 2, kMostNeighbours);
    ranges[beam] = mean_around(beam, reach, kSameSurfaceSigmas * noise);
  }
  return noise;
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

}  // namespace veer::sensing
