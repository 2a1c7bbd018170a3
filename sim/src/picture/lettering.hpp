#pragma once

#include <string_view>

#include "picture/canvas.hpp"

namespace veer {

struct TextStyle {
  double height = 14;  // Of a capital, in pixels.
  Colour colour{};
  bool bold = false;
};

// Text is UTF-8. Accents are dropped from Latin letters, and other scripts are drawn as boxes.
double text_width(std::string_view text, const TextStyle& style);
// `origin` is the left end of the baseline.
void draw_text(Canvas& canvas, Spot origin, std::string_view text, const TextStyle& style);

}  // namespace veer
