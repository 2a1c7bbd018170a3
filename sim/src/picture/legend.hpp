#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "picture/canvas.hpp"

namespace veer {

enum class Symbol : std::uint8_t {
  kArea,
  kLine,
  kFaintLine,
  kStart,
  kGoal,
  kDot,
  kSpeck,
  kDisc,
  kRing,
  kCross
};

// Draws `symbol` as the legend does. `size` is about its radius, in pixels.
void draw_symbol(Canvas& canvas, Symbol symbol, Spot centre, double size, Colour colour);

// What the symbols mean, in rows that wrap.
class PictureLegend {
 public:
  // A label that is already there is left as it is.
  void add(Symbol symbol, Colour colour, const std::string& label);

  [[nodiscard]] int height(int width) const;
  void draw(Canvas& canvas, Spot corner, int width) const;

 private:
  struct Entry {
    Symbol symbol;
    Colour colour;
    std::string label;
  };

  // The top left corner of each entry.
  [[nodiscard]] std::vector<Spot> lay_out(int width) const;

  std::vector<Entry> entries_;
};

}  // namespace veer
