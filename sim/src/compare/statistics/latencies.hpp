#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace veer {

// How long calls took, in little memory: a histogram with 16 buckets to each doubling, so a
// percentile is within 4.5% of the true one. The maximum is exact.
class Latencies {
 public:
  struct Bucket {
    int index = 0;  // It holds times from 2^(index / 16) nanoseconds up to the next one's.
    std::int64_t calls = 0;
  };

  Latencies() = default;
  // Throws Error unless the buckets are in range, in order and not empty.
  Latencies(std::vector<Bucket> buckets, double max);

  void add(double seconds);
  void add(const Latencies& other);

  [[nodiscard]] std::span<const Bucket> buckets() const { return buckets_; }
  [[nodiscard]] std::int64_t count() const;
  [[nodiscard]] double max() const { return max_; }
  // The time within which `share` of the calls ended; NaN if there were none.
  [[nodiscard]] double percentile(double share) const;

 private:
  std::vector<Bucket> buckets_;
  double max_ = 0;
};

}  // namespace veer
