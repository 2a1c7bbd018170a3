#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct _cairo;  // NOLINT(readability-identifier-naming): Cairo's name for cairo_t.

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

struct TextStyle {
  double height = 14;  // Of a capital, in pixels.
  Colour colour{};
  bool bold = false;
};

// An RGB image that Cairo draws on, with smooth edges. What falls outside it is dropped.
class Canvas {
 public:
  Canvas(int width, int height, Colour background);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Colour at(int x, int y) const;
  // Row by row, as 0xRRGGBB.
  [[nodiscard]] std::vector<std::uint32_t> pixels() const;

  // From now on, draws only inside this rectangle.
  void clip(int left, int top, int width, int height);

  void rectangle(int left, int top, int width, int height, Colour colour);
  // A square of `size` pixels for each colour, in rows of `columns`.
  void blocks(int left, int top, int columns, std::span<const Colour> colours, int size);
  // With round ends and joins. Where it crosses itself it is no darker.
  void line(std::span<const Spot> spots, double thickness, Colour colour, double opacity = 1);
  void polygon(std::span<const Spot> corners, Colour colour, double opacity = 1);
  void disc(Spot centre, double radius, Colour colour, double opacity = 1);
  void ring(Spot centre, double radius, double thickness, Colour colour);
  // `origin` is the left end of the baseline.
  void text(Spot origin, std::string_view text, const TextStyle& style);
  [[nodiscard]] static double text_width(std::string_view text, const TextStyle& style);

  // Throws Error if anything could not be drawn.
  [[nodiscard]] std::string png() const;

 private:
  int width_;
  int height_;
  std::unique_ptr<_cairo, void (*)(_cairo*)> cairo_;
};

}  // namespace veer
