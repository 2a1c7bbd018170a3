#pragma once

#include <array>

#include <veer/core/frame.hpp>

namespace veer::tracking {

// How readily a filter believes that the velocity has changed.
struct Agility {
  double since;        // How many seconds ago a sudden change is taken to have been.
  double most_wander;  // The greatest spectral density of the acceleration, in m²/s³.
  double fastest;      // m/s.
};

// A Kalman filter for a point that keeps its velocity, but for white noise in its acceleration and
// a sudden change now and then. The noise rises while the innovations lean one way, and then fades.
class KalmanFilter {
 public:
  KalmanFilter() = default;
  // At rest, for all that is known.
  KalmanFilter(double time, Point position, double position_sigma, double velocity_sigma);

  // Does nothing for a time that has passed.
  void predict(double time);
  // `time` may lie a little before or after the filter's own.
  void update(double time, Point position, double sigma, const Agility& agility);

  [[nodiscard]] Point position_at(double time) const;
  [[nodiscard]] Point velocity() const { return {state_[2], state_[3]}; }
  // Along one axis.
  [[nodiscard]] double position_variance_at(double time) const;
  [[nodiscard]] double velocity_variance() const { return covariance_[10]; }

 private:
  static constexpr double kLeastWander = 0.06;

  // Plain arrays keep Eigen out of this header, and let the filter be saved as bytes.
  double time_ = 0;
  std::array<double, 4> state_{};  // x, y and their rates.
  std::array<double, 16> covariance_{};
  double wander_ = kLeastWander;
  Point surprise_;  // The running mean of the innovations, in standard deviations.
};

}  // namespace veer::tracking
