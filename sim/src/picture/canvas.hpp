#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace veer {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  // From 0xRRGGBB.
  static constexpr Colour of(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
  }
  // `share` of the way to `other`, from 0 to 1.
  [[nodiscard]] Colour towards(Colour other, double share) const;

  friend constexpr bool operator==(Colour, Colour) = default;
};

// A place on a canvas, in pixels from its top left corner.
struct Spot {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Spot, Spot) = default;
};

// An RGB image to draw on, with smooth edges. What falls outside it is dropped.
class Canvas {
 public:
  Canvas(int width, int height, Colour background);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Colour at(int x, int y) const { return pixels_[index_of(x, y)]; }

  void rectangle(int left, int top, int width, int height, Colour colour);
  // With round ends and joins. Where it crosses itself it is no darker.
  void line(std::span<const Spot> spots, double thickness, Colour colour, double opacity = 1);
  void disc(Spot centre, double radius, Colour colour);

  [[nodiscard]] std::string png() const;

 private:
  [[nodiscard]] std::size_t index_of(int x, int y) const {
    return static_cast<std::size_t>(y) * width_ + x;
  }
  void ink_segment(Spot from, Spot to, double radius);

  int width_;
  int height_;
  std::vector<Colour> pixels_;
  std::vector<std::uint8_t> ink_;   // How much of each pixel the line in hand covers.
  std::vector<std::size_t> inked_;  // Where that is not 0.
};

}  // namespace veer
