#include "picture/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "config/images/png.hpp"
#include "core/plane.hpp"

namespace veer {
namespace {

// A long slanting segment is inked in pieces, since its bounding box is mostly empty.
constexpr double kLongestPiece = 24;

Spot spot_between(Spot from, Spot to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

double distance_to_segment(Spot spot, Spot from, Spot to) {
  const Point point{spot.x, spot.y};
  return norm(point - nearest_on_segment(point, {from.x, from.y}, {to.x, to.y}));
}

}  // namespace

Colour Colour::towards(Colour other, double share) const {
  const auto mix = [share](int from, int to) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
  };
  return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue)};
}

Canvas::Canvas(int width, int height, Colour background)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * height, background),
      ink_(pixels_.size()) {}

void Canvas::rectangle(int left, int top, int width, int height, Colour colour) {
  for (int y = std::max(top, 0); y < std::min(top + height, height_); ++y) {
    for (int x = std::max(left, 0); x < std::min(left + width, width_); ++x) {
      pixels_[index_of(x, y)] = colour;
    }
  }
}

void Canvas::line(std::span<const Spot> spots, double thickness, Colour colour, double opacity) {
  for (std::size_t i = 0; i < spots.size(); ++i) {
    const Spot from = spots[i == 0 ? 0 : i - 1];
    const Spot to = spots[i];
    const int pieces =
        1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / kLongestPiece);
    for (int piece = 0; piece < pieces; ++piece) {
      ink_segment(spot_between(from, to, static_cast<double>(piece) / pieces),
                  spot_between(from, to, (piece + 1.0) / pieces), thickness / 2);
    }
  }
  for (const std::size_t index : inked_) {
    pixels_[index] = pixels_[index].towards(colour, opacity * ink_[index] / 255);
    ink_[index] = 0;
  }
  inked_.clear();
}

void Canvas::disc(Spot centre, double radius, Colour colour) {
  line({&centre, 1}, 2 * radius, colour);
}

void Canvas::ink_segment(Spot from, Spot to, double radius) {
  const auto within = [](double place, int size) {
    return static_cast<int>(std::clamp(place, 0.0, static_cast<double>(size)));
  };
  const int left = within(std::min(from.x, to.x) - radius - 1, width_);
  const int right = within(std::max(from.x, to.x) + radius + 2, width_);
  const int top = within(std::min(from.y, to.y) - radius - 1, height_);
  const int bottom = within(std::max(from.y, to.y) + radius + 2, height_);
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const double inside = radius + 0.5 - distance_to_segment({x + 0.5, y + 0.5}, from, to);
      const auto amount = static_cast<std::uint8_t>(255 * std::clamp(inside, 0.0, 1.0));
      std::uint8_t& ink = ink_[index_of(x, y)];
      if (ink == 0 && amount > 0) inked_.push_back(index_of(x, y));
      ink = std::max(ink, amount);
    }
  }
}

std::string Canvas::png() const {
  static_assert(sizeof(Colour) == 3);
  return encode_png({width_,
                     height_,
                     PixelFormat::kRgb,
                     {reinterpret_cast<const std::uint8_t*>(pixels_.data()), pixels_.size() * 3}});
}

}  // namespace veer
