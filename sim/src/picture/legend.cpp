#include "picture/legend.hpp"

#include <algorithm>
#include <array>

#include "picture/palette.hpp"

namespace veer {
namespace {

constexpr TextStyle kLegendText{.height = 15, .colour = palette::kFaintInk};
constexpr int kLegendRow = 38;
constexpr double kSymbolRoom = 36;
constexpr double kEntryGap = 26;

}  // namespace

void draw_symbol(Canvas& canvas, Symbol symbol, Spot centre, double size, Colour colour) {
  const std::array ends{Spot{centre.x - size, centre.y}, Spot{centre.x + size, centre.y}};
  const auto square = [&](int half, Colour fill) {
    canvas.rectangle(static_cast<int>(centre.x) - half, static_cast<int>(centre.y) - half, 2 * half,
                     2 * half, fill);
  };
  switch (symbol) {
    case Symbol::kArea:
      square(static_cast<int>(size), colour.towards(palette::kInk, 0.25));
      square(static_cast<int>(size) - 1, colour);
      break;
    case Symbol::kLine: canvas.line(ends, size * 0.55, colour); break;
    case Symbol::kFaintLine: canvas.line(ends, size * 0.25, colour, 0.45); break;
    case Symbol::kStart:
      canvas.disc(centre, size * 1.2, palette::kPaper);
      canvas.disc(centre, size, colour);
      canvas.disc(centre, size * 0.45, palette::kPaper);
      break;
    case Symbol::kGoal:
      canvas.disc(centre, size * 1.3, palette::kPaper);
      canvas.disc(centre, size * 1.1, colour);
      canvas.disc(centre, size * 0.78, palette::kPaper);
      canvas.disc(centre, size * 0.46, colour);
      break;
    case Symbol::kSpeck: canvas.disc(centre, size * 0.3, colour); break;
    case Symbol::kDisc: canvas.disc(centre, size, colour); break;
    case Symbol::kRing: canvas.ring(centre, size * 0.9, size / 4, colour); break;
    case Symbol::kCross:
      for (const bool is_rim : {true, false}) {
        for (const double rise : {-0.8 * size, 0.8 * size}) {
          const std::array stroke{Spot{centre.x - 0.8 * size, centre.y - rise},
                                  Spot{centre.x + 0.8 * size, centre.y + rise}};
          canvas.line(stroke, size * (is_rim ? 0.8 : 0.45), is_rim ? palette::kPaper : colour);
        }
      }
      break;
    case Symbol::kDot:
      canvas.disc(centre, size * 0.66, palette::kInk);
      canvas.disc(centre, size * 0.5, colour);
      break;
  }
}

void PictureLegend::add(Symbol symbol, Colour colour, const std::string& label) {
  if (std::ranges::find(entries_, label, &Entry::label) != entries_.end()) return;
  entries_.push_back({symbol, colour, label});
}

int PictureLegend::height(int width) const {
  return entries_.empty() ? 0 : static_cast<int>(lay_out(width).back().y) + kLegendRow;
}

void PictureLegend::draw(Canvas& canvas, Spot corner, int width) const {
  const std::vector<Spot> places = lay_out(width);
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Spot middle{corner.x + places[i].x, corner.y + places[i].y + kLegendRow / 2.0};
    draw_symbol(canvas, entries_[i].symbol, {middle.x + 13, middle.y}, 10, entries_[i].colour);
    canvas.text({middle.x + kSymbolRoom, middle.y + kLegendText.height / 2 - 1}, entries_[i].label,
                kLegendText);
  }
}

std::vector<Spot> PictureLegend::lay_out(int width) const {
  std::vector<Spot> places;
  Spot next;
  for (const Entry& entry : entries_) {
    const double room = kSymbolRoom + Canvas::text_width(entry.label, kLegendText);
    if (next.x > 0 && next.x + room > width) next = {0, next.y + kLegendRow};
    places.push_back(next);
    next.x += room + kEntryGap;
  }
  return places;
}

}  // namespace veer
