#pragma once

#include <cstdint>

namespace veer {

// SplitMix64 (Steele, Lea and Flood, 2014) with distributions of our own, because those of
// <random> differ between standard libraries and runs must repeat.
class Random {
 public:
  // Different streams of one seed are independent, so one user's draws never shift another's.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + kGamma) + stream)) {}

  std::uint64_t bits() { return mix(state_ += kGamma); }
  // From 0 to count - 1; count must be positive.
  int below(int count) {
    return static_cast<int>(((bits() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }
  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  // In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  bool chance(double probability) { return uniform() < probability; }
  // Mean 0, standard deviation 1.
  double normal();

 private:
  static constexpr std::uint64_t kGamma = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace veer
