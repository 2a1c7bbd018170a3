#include "route/route.hpp"

namespace veer::navigation {

void Route::clear() {
  points_.clear();
  first_ = 0;
  ends_tightly_ = false;
}

bool Route::assign(std::span<const Point> corners, double spacing) {
  clear();
  points_.push_back(corners.front());
  for (const Point to : corners.subspan(1)) {
    const Point from = points_.back();
    const double pieces = std::ceil(norm(to - from) / spacing);
    if (capacity_ != 0 && points_.size() + static_cast<std::size_t>(pieces) > capacity_) {
      clear();
      return false;
    }
    for (int i = 1; i <= pieces; ++i) points_.push_back(from + (to - from) * (i / pieces));
  }
  return true;
}

void Route::advance_to(Point position, double horizon) {
  if (empty()) return;
  std::size_t leg = first_;
  Point nearest = points_[first_];
  for (std::size_t i = first_; i + 1 < points_.size() && horizon > 0; ++i) {
    const Point on_leg = nearest_on_segment(position, points_[i], points_[i + 1]);
    if (norm(on_leg - position) < norm(nearest - position)) {
      nearest = on_leg;
      leg = i;
    }
    horizon -= norm(points_[i + 1] - points_[i]);
  }
  first_ = leg;
  points_[first_] = nearest;
}

Point Route::point_at(double distance) const {
  for (std::size_t i = first_; i + 1 < points_.size(); ++i) {
    const Point leg = points_[i + 1] - points_[i];
    const double length = norm(leg);
    if (distance < length) return points_[i] + leg * (distance / length);
    distance -= length;
  }
  return points_.back();
}

Survey Route::survey(const CostSurface& surface, double escape) const {
  if (empty()) return {};
  Survey survey{.cost = 0};
  bool escaping = true;
  for (std::size_t i = first_; i + 1 < points_.size(); ++i) {
    double cost = surface.line_cost(points_[i], points_[i + 1]);
    escaping = escaping && !std::isfinite(cost) && survey.open_length < escape;
    const bool docking =
        ends_tightly_ && !std::isfinite(cost) && norm(points_.back() - points_[i + 1]) < escape;
    if (escaping || docking) cost = surface.escape_cost(points_[i], points_[i + 1]);
    survey.cost += cost;
    if (!survey.open()) break;
    survey.open_length += norm(points_[i + 1] - points_[i]);
  }
  return survey;
}

}  // namespace veer::navigation
