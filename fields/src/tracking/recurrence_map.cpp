#include "fields/tracking/recurrence_map.hpp"

#include <algorithm>

namespace veer::tracking {
namespace {

constexpr int kSlotBits = 12;
constexpr double kSquareSide = 0.1;
// Seconds: the longest that a walker's foot stands, and for how long a square is remembered.
constexpr double kStance = 0.75;
constexpr double kRemembered = 3;

std::int32_t square_at(double place) {
  return static_cast<std::int32_t>(std::floor(std::clamp(place / kSquareSide, -1e9, 1e9)));
}

}  // namespace

RecurrenceMap::RecurrenceMap() { squares_.reserve(std::size_t{1} << kSlotBits); }

void RecurrenceMap::clear() { squares_.clear(); }

void RecurrenceMap::archive(Archive& archive) { archive(squares_); }

std::size_t RecurrenceMap::slot_of(std::int32_t x, std::int32_t y) {
  const std::uint32_t key = static_cast<std::uint32_t>(x) << 16 ^ static_cast<std::uint32_t>(y);
  return key * 0x9e3779b1U >> (32 - kSlotBits);
}

void RecurrenceMap::add(const sensing::View& view, double range) {
  squares_.resize(std::size_t{1} << kSlotBits);
  const double time = view.fan.time;
  for (const sensing::Beam& beam : view.beams) {
    if (beam.echo != sensing::Echo::kHit || beam.range > range) continue;
    // If the sensor drops out, a track may be wrong, and this is what would show it.
    if (beam.role == sensing::Role::kMoving && !view.fan.drops_out) continue;
    const std::int32_t x = square_at(beam.end().x);
    const std::int32_t y = square_at(beam.end().y);
    Square& square = squares_[slot_of(x, y)];
    const bool goes_on = square.x == x && square.y == y && time - square.last < kRemembered;
    square = {x, y, time, goes_on ? square.span + time - square.last : 0};
  }
}

bool RecurrenceMap::recurs_near(Point point, double reach, double time) const {
  if (squares_.empty()) return false;
  for (std::int32_t y = square_at(point.y - reach); y <= square_at(point.y + reach); ++y) {
    for (std::int32_t x = square_at(point.x - reach); x <= square_at(point.x + reach); ++x) {
      const Square& square = squares_[slot_of(x, y)];
      const double age = time - square.last;
      if (square.x == x && square.y == y && age < kRemembered && square.span + age > kStance) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace veer::tracking
