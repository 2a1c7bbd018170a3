#include "compare/statistics/estimate.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace veer {
namespace {

constexpr double kNormal95 = 1.959964;

// The two-sided 95% point of Student's t. Past the table, the series is right to 0.2%.
double student_95(std::size_t freedom) {
  constexpr std::array kTable{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
  if (freedom <= kTable.size()) return kTable[freedom - 1];
  const auto n = static_cast<double>(freedom);
  return kNormal95 + 2.3723 / n + 2.8226 / (n * n);
}

}  // namespace

Estimate estimate_share(double share, std::size_t samples) {
  if (samples < 2) return {share};
  const double pull = kNormal95 * kNormal95 / static_cast<double>(samples);
  const double centre = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {share, share > 0 ? centre - half : 0, share < 1 ? centre + half : 1};
}

Estimate estimate_from_resamples(double value, std::span<const double> resamples,
                                 std::size_t samples, ErrorScale scale) {
  const bool logarithmic = scale == ErrorScale::kLogarithmic;
  std::vector<double> errors;
  double mean = 0;
  for (const double resample : resamples) {
    const double error = logarithmic ? std::log(resample / value) : resample - value;
    if (std::isfinite(error)) mean += errors.emplace_back(error);
  }
  if (samples < 2 || errors.size() < 2) return {value};
  mean /= static_cast<double>(errors.size());
  double squares = 0;
  for (const double error : errors) squares += (error - mean) * (error - mean);
  // Resampling understates the variance by the factor (n - 1) / n.
  const auto n = static_cast<double>(samples);
  const double variance = squares / static_cast<double>(errors.size() - 1) * n / (n - 1);
  const double half = student_95(samples - 1) * std::sqrt(variance);
  if (logarithmic) return {value, value * std::exp(-half), value * std::exp(half)};
  return {value, value - half, value + half};
}

}  // namespace veer
