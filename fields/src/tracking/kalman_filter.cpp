#include "fields/tracking/kalman_filter.hpp"

#include <algorithm>

#include <Eigen/LU>

#include "core/plane.hpp"

namespace veer::tracking {
namespace {

using State = Eigen::Map<Eigen::Vector4d>;
using Covariance = Eigen::Map<Eigen::Matrix4d>;

// The covariance of two independent axes, from that of one position and its rate.
Eigen::Matrix4d for_both_axes(double position, double mixed, double rate) {
  Eigen::Matrix4d both = Eigen::Vector4d(position, position, rate, rate).asDiagonal();
  both(0, 2) = both(2, 0) = both(1, 3) = both(3, 1) = mixed;
  return both;
}

}  // namespace

KalmanFilter::KalmanFilter(double time, Point position, double position_sigma,
                           double velocity_sigma)
    : time_(time), state_{position.x, position.y, 0, 0} {
  Covariance(covariance_.data()) =
      for_both_axes(position_sigma * position_sigma, 0, velocity_sigma * velocity_sigma);
}

void KalmanFilter::predict(double time) {
  const double dt = time - time_;
  if (dt <= 0) return;
  time_ = time;
  Eigen::Matrix4d motion = Eigen::Matrix4d::Identity();
  motion(0, 2) = motion(1, 3) = dt;
  State state(state_.data());
  Covariance covariance(covariance_.data());
  state = motion * state;
  covariance = motion * covariance * motion.transpose() +
               wander_ * for_both_axes(dt * dt * dt / 3, dt * dt / 2, dt);
}

void KalmanFilter::update(double time, Point position, double sigma, const Agility& agility) {
  constexpr double kStartling = 1.5;  // The mean innovation that counts as a change of velocity.
  constexpr double kGreatestChange = 2;
  constexpr double kLeaning = 0.8;
  const double since = agility.since;
  State state(state_.data());
  Covariance covariance(covariance_.data());
  Eigen::Matrix<double, 2, 4> measure = Eigen::Matrix<double, 2, 4>::Identity();
  measure(0, 2) = measure(1, 3) = time - time_;
  const Eigen::Vector2d innovation = Eigen::Vector2d(position.x, position.y) - measure * state;
  const auto spread = [&]() -> Eigen::Matrix2d {
    return measure * covariance * measure.transpose() + sigma * sigma * Eigen::Matrix2d::Identity();
  };
  const Point surprise = Point{innovation.x(), innovation.y()} * (1 / std::sqrt(spread()(0, 0)));
  surprise_ = (surprise_ + surprise) * 0.5;
  wander_ = std::clamp(wander_ * (norm(surprise_) > kLeaning ? 2.5 : 0.85), kLeastWander,
                       agility.most_wander);
  if (norm(surprise_) > kStartling) {
    const double change = std::min(innovation.norm() / since, kGreatestChange);
    covariance += change * change * for_both_axes(since * since, since, 1);
    surprise_ = {};
  }
  const Eigen::Matrix<double, 4, 2> gain = covariance * measure.transpose() * spread().inverse();
  state += gain * innovation;
  state.tail<2>() /= std::max(1.0, state.tail<2>().norm() / agility.fastest);
  const Eigen::Matrix4d reduced = covariance - gain * measure * covariance;
  covariance = (reduced + reduced.transpose()) / 2;
}

Point KalmanFilter::position_at(double time) const {
  return Point{state_[0], state_[1]} + velocity() * (time - time_);
}

double KalmanFilter::position_variance_at(double time) const {
  const double dt = time - time_;
  return covariance_[0] + 2 * dt * covariance_[2] + dt * dt * covariance_[10] +
         wander_ * std::abs(dt * dt * dt) / 3;
}

}  // namespace veer::tracking
