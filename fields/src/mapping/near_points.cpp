#include "fields/mapping/near_points.hpp"

#include <algorithm>
#include <bit>

namespace veer::mapping {
namespace {

constexpr double kClaimSide = 0.02;

// Far surfaces need fewer points.
double point_spacing_at(double range) { return std::clamp(0.008 + 0.012 * range, 0.015, 0.045); }

}  // namespace

NearPoints::NearPoints(double reach, double lifetime) : reach_(reach), lifetime_(lifetime) {
  points_.reserve(kCapacity);
  before_.reserve(kCapacity);
  claims_.reserve(std::bit_ceil(2 * kCapacity));
}

void NearPoints::update(const sensing::View& view) {
  std::swap(points_, before_);
  points_.clear();
  const Point centre = view.fan.origin();
  // Room for as many suspects again as there are beams.
  const std::size_t most = std::min(before_.size() + 2 * view.beams.size() + 1024, kCapacity);
  claims_.assign(std::bit_ceil(most + most / 4), 0);
  add_returns(view);
  // When it is nearly full, the far ones make room.
  const double reach = before_.size() > kCapacity * 3 / 4 ? reach_ / 2 : reach_;
  for (Return& point : before_) {
    if (points_.size() == kCapacity) break;
    if (!(sensing::square_of(point.position - centre) < reach * reach) ||
        std::abs(view.fan.time - point.seen_at) > lifetime_) {
      continue;
    }
    if ((point.owner & view.others) != 0 || (survives(point, view) && claim(point))) {
      points_.push_back(point);
    }
  }
}

void NearPoints::suspect(Point position, const sensing::View& view) {
  const Return point{position, view.fan.time, 0, view.owner, sensing::kNoSource, 0, true};
  if (points_.size() < std::min(kCapacity, claims_.size() * 7 / 8) && claim(point)) {
    points_.push_back(point);
  }
}

void NearPoints::add_returns(const sensing::View& view) {
  using sensing::Echo;
  const auto counts = [&](int index) {
    const sensing::Beam& beam = view.beams[index];
    return (beam.echo == Echo::kHit || beam.echo == Echo::kTouching) &&
           beam.role != sensing::Role::kMoving && beam.range < reach_;
  };
  Point last{HUGE_VAL, HUGE_VAL};
  for (int index = 0; index < view.fan.size() && points_.size() < kCapacity; ++index) {
    if (!counts(index)) continue;
    const sensing::Beam& beam = view.beams[index];
    // A return is left out if the next would leave no wider a gap, so the edges of things stay.
    const double spacing = point_spacing_at(beam.range);
    if (index + 1 < view.fan.size() && counts(index + 1) &&
        sensing::square_of(view.beams[index + 1].end() - last) < spacing * spacing) {
      continue;
    }
    last = beam.end();
    points_.push_back({last, view.fan.time, view.columns.empty() ? 0 : view.columns[index].height,
                       view.owner, beam.source, 0, beam.echo == Echo::kTouching});
    if (beam.echo == Echo::kHit) claim(points_.back());
  }
}

bool NearPoints::survives(Return& point, const sensing::View& view) {
  constexpr double kSameSurface = 0.04;
  constexpr double kGrazed = 0.015;
  constexpr int kStrikesOut = 9;
  const sensing::Fan& fan = view.fan;
  const sensing::Fan::Place place = fan.locate(point.position);
  if (!fan.covers(place)) return true;
  if (point.provisional) return false;
  if (place.range < fan.blind_range + 0.01 || !view.sees_height(place, point.height)) return true;
  const double tolerance = kSameSurface + 2 * fan.noise;
  for (const double side : {-0.5, 0.5}) {
    const sensing::Beam& beam = view.beams[fan.beam_near(place.beam + side)];
    if (beam.echo == sensing::Echo::kHit && beam.role != sensing::Role::kMoving &&
        sensing::square_of(beam.end() - point.position) < tolerance * tolerance) {
      return false;
    }
  }
  if (!fan.sees_through(place, 0, tolerance / 2)) return true;
  // Something thin may stand between two beams, and something dark may miss a scan or two.
  const double aside =
      std::abs(place.beam - fan.beam_near(place.beam)) * fan.spacing_at(place.range);
  const bool is_sure =
      aside < kGrazed && !(fan.drops_out && std::isinf(fan.ranges[fan.beam_near(place.beam)]));
  point.strikes = static_cast<std::uint8_t>(point.strikes + (is_sure ? 3 : 1));
  return point.strikes < kStrikesOut;
}

bool NearPoints::claim(const Return& point) {
  const auto square = [](double offset) {
    const auto whole = static_cast<std::int64_t>(std::clamp(offset / kClaimSide + 1e12, 0.0, 1e15));
    return static_cast<std::uint32_t>(whole & 0x7fff);
  };
  const std::uint32_t key = 1 + (square(point.position.x) << 15 | square(point.position.y));
  const std::size_t mask = claims_.size() - 1;
  for (std::size_t slot = (key * 0x9e3779b1U) >> 16;; ++slot) {
    std::uint32_t& held = claims_[slot & mask];
    if (held == key) return false;
    if (held == 0) {
      held = key;
      return true;
    }
  }
}

}  // namespace veer::mapping
