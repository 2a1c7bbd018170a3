#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

namespace veer {

inline constexpr double kNotMeasured = std::numeric_limits<double>::quiet_NaN();

// A figure and its 95% confidence interval. Either may be kNotMeasured.
struct Estimate {
  double value = kNotMeasured;
  double low = kNotMeasured;
  double high = kNotMeasured;

  [[nodiscard]] bool measured() const { return !std::isnan(value); }
};

// Wilson's score interval (1927) for a share, over `samples` independent ones. It stays wide when
// every run succeeds, where an interval from the spread would claim certainty.
Estimate estimate_share(double share, std::size_t samples);

enum class ErrorScale : std::uint8_t {
  kLinear,
  kLogarithmic  // For times and counts, which are skewed and never negative.
};

// Student's interval round `value`, from the standard error of its bootstrap `resamples` (Efron,
// 1979), each of which drew `samples` of the samples. For a mean this is the usual t interval.
// Unlike the resamples' own percentiles, it does not come out too narrow for a few samples.
Estimate estimate_from_resamples(double value, std::span<const double> resamples,
                                 std::size_t samples, ErrorScale scale);

}  // namespace veer
