#include "fields/tracking/clusters.hpp"

#include <algorithm>

#include <Eigen/LU>

namespace veer::tracking {
namespace {

constexpr int kLongestDropout = 2;  // Beams that may say nothing in the middle of a surface.
constexpr double kLeastNoise = 0.005;

}  // namespace

Clusterer::Clusterer(std::size_t max_beams) {
  returns_.reserve(max_beams);
  clusters_.reserve(max_beams);
  hull_.reserve(max_beams);
  pending_.reserve(max_beams);
}

std::span<const Cluster> Clusterer::find(const sensing::View& view, double max_radius) {
  view_ = &view;
  clusters_.clear();
  gather();
  const auto count = static_cast<int>(returns_.size());
  for (int first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && are_joined(returns_[last], returns_[last + 1])) ++last;
    split(first, last, max_radius);
  }
  return clusters_;
}

void Clusterer::gather() {
  returns_.clear();
  for (int index = 0; index < view_->fan.size(); ++index) {
    const sensing::Beam& beam = view_->beams[index];
    if (beam.echo == sensing::Echo::kHit) {
      returns_.push_back({beam.end(), index});
    }
  }
  // Something may lie across the seam of a full circle, so start at a gap.
  if (returns_.size() < 2 || !view_->fan.is_full_circle() ||
      !are_joined(returns_.back(), returns_.front())) {
    return;
  }
  const auto gap = std::ranges::adjacent_find(
      returns_, [&](const Return& a, const Return& b) { return !are_joined(a, b); });
  if (gap != returns_.end()) std::rotate(returns_.begin(), gap + 1, returns_.end());
}

bool Clusterer::are_joined(const Return& a, const Return& b) const {
  const sensing::Fan& fan = view_->fan;
  const int apart = b.beam - a.beam + (b.beam < a.beam ? fan.size() : 0);
  const double gap = 0.07 + 3 * fan.noise + 3 * fan.spacing_at(view_->beams[a.beam].range);
  if (apart > kLongestDropout + 1 || sensing::square_of(b.position - a.position) > gap * gap) {
    return false;
  }
  return apart == 1 || view_->beams[(a.beam + 1) % fan.size()].echo == sensing::Echo::kInvalid;
}

void Clusterer::split(int first, int last, double max_radius) {
  pending_.assign(1, {first, last});
  while (!pending_.empty()) {
    const auto [from, to] = pending_.back();
    pending_.pop_back();
    const int crease = crease_between(from, to);
    if (crease < 0) {
      add(from, to, max_radius);
      continue;
    }
    const auto gap_after = [&](int index) {
      return sensing::square_of(returns_[index + 1].position - returns_[index].position);
    };
    const int cut = gap_after(crease - 1) > gap_after(crease) ? crease - 1 : crease;
    pending_.emplace_back(cut + 1, to);
    pending_.emplace_back(from, cut);
  }
}

// The return that lies deepest behind the hull on the sensor's side, or −1 if noise explains it.
int Clusterer::crease_between(int first, int last) {
  constexpr double kWidestConvex = 3;  // Radians.
  if (last - first < 3) return -1;
  const sensing::Fan& fan = view_->fan;
  if ((last - first) * std::abs(fan.step) > kWidestConvex) {
    const auto middle = std::span(returns_).subspan(first + 1, last - first - 1);
    const auto furthest =
        std::ranges::max_element(middle.subspan(middle.size() / 4, middle.size() / 2), {},
                                 [&](const Return& at) { return view_->beams[at.beam].range; });
    return first + 1 + static_cast<int>(furthest - middle.begin());
  }
  const double handedness = fan.step > 0 ? 1 : -1;
  // Times the length of the chord.
  const auto depth_of = [&](int index, int from, int to) {
    const Point start = returns_[from].position;
    return handedness * cross(returns_[index].position - start, returns_[to].position - start);
  };
  hull_.clear();
  for (int index = first; index <= last; ++index) {
    while (hull_.size() > 1 && depth_of(hull_.back(), hull_[hull_.size() - 2], index) >= 0) {
      hull_.pop_back();
    }
    hull_.push_back(index);
  }
  int crease = -1;
  double deepest = 0.025 + 4 * std::max(fan.noise, kLeastNoise);
  for (std::size_t edge = 1; edge < hull_.size(); ++edge) {
    const int from = hull_[edge - 1];
    const int to = hull_[edge];
    if (to - from < 2) continue;
    const double per_length = 1 / (norm(returns_[to].position - returns_[from].position) + 1e-9);
    for (int index = from + 1; index < to; ++index) {
      if (const double depth = depth_of(index, from, to) * per_length; depth > deepest) {
        deepest = depth;
        crease = index;
      }
    }
  }
  return crease;
}

bool Clusterer::is_open(int beam, int side) const {
  constexpr float kBehind = 0.08F;
  const sensing::Fan& fan = view_->fan;
  for (int apart = 1; apart <= kLongestDropout + 1; ++apart) {
    const int index = beam + side * apart;
    if ((index < 0 || index >= fan.size()) && !fan.is_full_circle()) return false;
    const float range = fan.ranges[(index + 3 * fan.size()) % fan.size()];
    if (!std::isnan(range)) return range > fan.ranges[beam] + kBehind;
  }
  // Many drivers give NaN where there is no return.
  return true;
}

void Clusterer::add(int first, int last, double max_radius) {
  const sensing::Fan& fan = view_->fan;
  const double chord = norm(returns_[last].position - returns_[first].position);
  if (chord > 2 * max_radius) return;
  const int count = last - first + 1;
  double nearest = HUGE_VAL;
  for (const Return& at : std::span(returns_).subspan(first, count)) {
    nearest = std::min<double>(nearest, view_->beams[at.beam].range);
  }
  // A disc's radius follows from the angle that it fills, which noise does not touch.
  const double spread = norm(view_->beams[returns_[last].beam].direction -
                             view_->beams[returns_[first].beam].direction);
  const double sine = std::min((spread + std::abs(fan.step)) / 2, 0.99);
  const double width = chord + fan.spacing_at(nearest);
  const double radius = std::clamp(nearest * sine / (1 - sine), 0.45 * chord, 0.75 * width);
  const Return& middle = returns_[(first + last) / 2];
  clusters_.push_back({.first = first,
                       .count = count,
                       .open_before = is_open(returns_[first].beam, -1),
                       .open_after = is_open(returns_[last].beam, 1),
                       .radius = std::min(radius, max_radius),
                       .range = nearest,
                       .time = view_->time_of(middle.beam),
                       .surface = middle.position});
}

int Clusterer::crowding(const Cluster& cluster, double reach) const {
  const auto is_near = [&](const Return& at) {
    return sensing::square_of(at.position - cluster.surface) < reach * reach;
  };
  return static_cast<int>(std::ranges::count_if(returns_, is_near) -
                          std::ranges::count_if(returns_of(cluster), is_near));
}

Fix Clusterer::fit(const Cluster& cluster, double radius) const {
  constexpr int kMostReturns = 24;
  constexpr double kHold = 0.3;  // The first guess weighs as this many returns.
  const sensing::Fan& fan = view_->fan;
  const std::span<const Return> returns = returns_of(cluster);
  const sensing::Beam& first = view_->beams[returns.front().beam];
  const sensing::Beam& last = view_->beams[returns.back().beam];
  const double spacing = fan.spacing_at(cluster.range);
  const Point between = first.direction + last.direction;
  Point guess = first.origin + between * ((cluster.range + radius) / (norm(between) + 1e-9));
  // Of something half hidden, the open side is its true edge.
  if (cluster.open_before != cluster.open_after && radius > cluster.radius) {
    const sensing::Beam& edge = cluster.open_before ? first : last;
    const double inwards = cluster.open_before == (fan.step > 0) ? 1 : -1;
    guess = edge.at(edge.range + std::sqrt(radius * spacing)) +
            sensing::left_of(edge.direction) * (inwards * (radius - spacing / 2));
  }
  const int stride = 1 + (cluster.count - 1) / kMostReturns;
  Point centre = guess;
  double squares = 0;
  double used = 0;
  Eigen::Matrix2d information;
  for (int round = 0; round < 3; ++round) {
    information = kHold * Eigen::Matrix2d::Identity();
    Eigen::Vector2d gradient = kHold * Eigen::Vector2d(guess.x - centre.x, guess.y - centre.y);
    squares = used = 0;
    for (int index = (cluster.count - 1) % stride / 2; index < cluster.count; index += stride) {
      const Point out = returns[index].position - centre;
      const double distance = norm(out) + 1e-9;
      const Eigen::Vector2d normal = Eigen::Vector2d(out.x, out.y) / distance;
      information += normal * normal.transpose();
      gradient += normal * (distance - radius);
      squares += (distance - radius) * (distance - radius);
      ++used;
    }
    const Eigen::Vector2d step = information.inverse() * gradient;
    centre = centre + Point{step.x(), step.y()};
  }
  const double misfit = std::sqrt(squares / used);
  const double hidden = cluster.is_whole() ? 0 : std::max(0.0, radius - cluster.radius);
  return {
      centre,
      0.004 + 0.6 * misfit + 0.2 * spacing + 0.3 * hidden + 0.5 * cluster.range * fan.angle_error,
      misfit < 0.004 + fan.noise};
}

}  // namespace veer::tracking
