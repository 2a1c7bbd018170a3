#include "safety/clearance.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

bool is_within(const Obstacle& obstacle, Point centre, double reach) {
  const Point span = obstacle.position - centre;
  return dot(span, span) < (reach + obstacle.radius) * (reach + obstacle.radius);
}

}  // namespace

void Clearance::gather(std::span<const Obstacle> obstacles, const Body& body, Pose start,
                       double reach) {
  body_ = &body;
  obstacles_.clear();
  least_gap_ = kFar;
  const Axes robot(start);
  for (const Obstacle& obstacle : obstacles) {
    if (!is_within(obstacle, start.position(), body.radius() + reach)) continue;
    const Point local = robot.to_local(obstacle.position);
    double gap = body.least_distance_to(local) - obstacle.radius;
    if (gap < reach) gap = body.footprint().distance_to(local) - obstacle.radius;
    obstacles_.push_back({obstacle, gap});
    least_gap_ = std::min(least_gap_, gap);
  }
}

void Clearance::narrow(const Clearance& all, Point centre, double reach) {
  body_ = all.body_;
  least_gap_ = all.least_gap_;
  obstacles_.clear();
  for (const Near& near : all.obstacles_) {
    if (is_within(near.obstacle, centre, body_->radius() + reach)) obstacles_.push_back(near);
  }
}

void Clearance::concede(double by, double floor) {
  for (Near& near : obstacles_) near.gap = std::max(near.gap - by, std::min(near.gap, floor));
}

template <class Needed>
double Clearance::slack_at(Pose pose, double most, Needed needed) const {
  const Axes robot(pose);
  double slack = most;
  for (const Near& near : obstacles_) {
    const Point local = robot.to_local(near.obstacle.position);
    const double kept = near.obstacle.radius + needed(near);
    if (body_->least_distance_to(local) - kept >= slack) continue;
    slack = std::min(slack, body_->footprint().distance_to(local) - kept);
  }
  return slack;
}

double Clearance::gap_at(Pose pose) const {
  return slack_at(pose, kFar, [](const Near&) { return 0.0; });
}

// No point of the outline moves further between two checks than the slack at the first, or a
// centimetre.
double Clearance::clear_part(Pose from, Arc arc, double margin) const {
  constexpr double kLeastStride = 0.01;
  constexpr double kRounding = 1e-9;
  const double sweep = arc.sweep(body_->radius());
  const auto needed = [&](const Near& near) { return std::min(margin, near.gap) - kRounding; };
  double clear = 0;
  for (double at = std::min(kLeastStride, sweep); clear < sweep;) {
    const double slack = slack_at(after(from, arc, at / sweep), sweep - at, needed);
    if (slack < 0) return clear / sweep;
    clear = slack == sweep - at ? sweep : at + slack;
    at = std::min(sweep, at + std::max(slack, kLeastStride));
  }
  return 1;
}

double Clearance::room_at(Point point, double most) const {
  double least_square = most * most;
  for (const Near& near : obstacles_) {
    const Point span = near.obstacle.position - point;
    least_square = std::min(least_square, dot(span, span));
  }
  return std::sqrt(least_square);
}

}  // namespace veer::navigation
