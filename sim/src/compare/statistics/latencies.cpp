#include "compare/statistics/latencies.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <veer/core/error.hpp>

namespace veer {
namespace {

constexpr double kBucketsPerDoubling = 16;
constexpr int kLastLatencyBucket = 800;  // Thirteen days.

}  // namespace

Latencies::Latencies(std::vector<Bucket> buckets, double max)
    : buckets_(std::move(buckets)), max_(max) {
  int before = -1;
  for (const Bucket& bucket : buckets_) {
    if (bucket.index <= before || bucket.index > kLastLatencyBucket || bucket.calls <= 0 ||
        bucket.calls > std::int64_t{1} << 40) {
      throw Error("a histogram of times is damaged");
    }
    before = bucket.index;
  }
}

void Latencies::add(double seconds) {
  const double place = kBucketsPerDoubling * std::log2(std::max(1.0, seconds * 1e9));
  const int index = std::min(static_cast<int>(place), kLastLatencyBucket);
  auto bucket = std::ranges::lower_bound(buckets_, index, {}, &Bucket::index);
  if (bucket == buckets_.end() || bucket->index != index) bucket = buckets_.insert(bucket, {index});
  ++bucket->calls;
  max_ = std::max(max_, seconds);
}

void Latencies::add(const Latencies& other) {
  auto own = buckets_.begin();
  for (const Bucket& bucket : other.buckets_) {
    while (own != buckets_.end() && own->index < bucket.index) ++own;
    if (own == buckets_.end() || own->index != bucket.index) {
      own = buckets_.insert(own, {bucket.index});
    }
    own->calls += bucket.calls;
  }
  max_ = std::max(max_, other.max_);
}

std::int64_t Latencies::count() const {
  std::int64_t calls = 0;
  for (const Bucket& bucket : buckets_) calls += bucket.calls;
  return calls;
}

double Latencies::percentile(double share) const {
  double rank = share * static_cast<double>(count());
  for (const Bucket& bucket : buckets_) {
    const auto calls = static_cast<double>(bucket.calls);
    if (rank <= calls) {
      return std::min(max_, 1e-9 * std::exp2((bucket.index + rank / calls) / kBucketsPerDoubling));
    }
    rank -= calls;
  }
  return std::numeric_limits<double>::quiet_NaN();
}

}  // namespace veer
