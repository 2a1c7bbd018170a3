// A small typeface of pen strokes, so that pictures need no font on the machine.

#include "picture/lettering.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace veer {
namespace {

// A point is two base-36 digits, x and y. Capitals run from y = 0 down to the baseline at e, and
// small letters from 4. '~' marks the control point of a curve, and '|' lifts the pen.
constexpr double kCapitalHeight = 14;
constexpr std::array<std::string_view, 95> kAsciiGlyphs{
    /*   */ "",
    /* ! */ "00 09|0e",
    /* " */ "00 04|40 44",
    /* # */ "40 2e|90 7e|14 b4|0a aa",
    /* $ */ "83 ~72 42 ~02 05 ~07 47 ~88 8a ~8d 4d ~1d 0b|40 4g",
    /* % */ "20 ~40 43 ~45 25 ~05 03 ~00 20|a9 ~c9 cb ~ce ae ~8e 8b ~89 a9|a0 2e",
    /* & */ "ae 24 ~00 40 ~80 64 28 ~09 0b ~0e 4e ~8e a8",
    /* ' */ "00 04",
    /* ( */ "30 ~03 08 ~0d 3g",
    /* ) */ "00 ~33 38 ~3d 0g",
    /* * */ "30 36|01 65|61 05",
    /* + */ "08 88|44 4c",
    /* , */ "1d ~1f 0g",
    /* - */ "09 59",
    /* . */ "0e",
    /* / */ "60 0f",
    /* 0 */ "40 ~80 85 89 ~8e 4e ~0e 09 05 ~00 40",
    /* 1 */ "13 40 4e|1e 7e",
    /* 2 */ "03 ~10 40 ~80 84 ~86 59 0e 8e",
    /* 3 */ "02 ~10 40 ~80 83 ~87 37|37 ~87 8a ~8e 4e ~1e 0c",
    /* 4 */ "7e 70 0a 9a",
    /* 5 */ "70 10 06 ~25 45 ~85 8a ~8e 4e ~1e 0c",
    /* 6 */ "71 ~60 40 ~00 06 0a ~0e 4e ~8e 8a ~86 46 ~06 09",
    /* 7 */ "00 80 3e",
    /* 8 */ "40 ~80 83 ~87 47 ~07 0a ~0e 4e ~8e 8a ~87 47 ~07 03 ~00 40",
    /* 9 */ "1d ~2e 4e ~8e 88 84 ~80 40 ~00 04 ~08 48 ~88 85",
    /* : */ "06|0e",
    /* ; */ "16|1d ~1f 0g",
    /* < */ "84 08 8c",
    /* = */ "06 86|0a 8a",
    /* > */ "04 88 0c",
    /* ? */ "02 ~10 40 ~70 73 ~75 56 ~37 3a|3e",
    /* @ */ "95 9a ~9c bc ~dc d8 ~d1 71 ~01 08 ~0g 8g|97 ~85 65 ~45 48 ~4b 6b ~8b 99",
    /* A */ "0e 50 ae|2a 8a",
    /* B */ "07 57 ~97 9a ~9e 5e 0e 00 40 ~80 83 ~87 47",
    /* C */ "a2 ~90 60 ~00 07 ~0e 6e ~9e ac",
    /* D */ "00 0e 4e ~ae a7 ~a0 40 00",
    /* E */ "80 00 0e 8e|07 77",
    /* F */ "80 00 0e|07 77",
    /* G */ "a2 ~90 60 ~00 07 ~0e 6e ~be b8 68",
    /* H */ "00 0e|a0 ae|07 a7",
    /* I */ "00 0e",
    /* J */ "60 6a ~6e 3e ~0e 0b",
    /* K */ "00 0e|90 09|36 9e",
    /* L */ "00 0e 8e",
    /* M */ "0e 00 6c c0 ce",
    /* N */ "0e 00 ae a0",
    /* O */ "60 ~c0 c7 ~ce 6e ~0e 07 ~00 60",
    /* P */ "0e 00 50 ~90 94 ~98 58 08",
    /* Q */ "60 ~c0 c7 ~ce 6e ~0e 07 ~00 60|7a cf",
    /* R */ "0e 00 50 ~90 94 ~98 58 08|58 9e",
    /* S */ "92 ~80 50 ~00 04 ~06 57 ~98 9a ~9e 4e ~1e 0c",
    /* T */ "00 a0|50 5e",
    /* U */ "00 09 ~0e 5e ~ae a9 a0",
    /* V */ "00 5e a0",
    /* W */ "00 4e 81 ce g0",
    /* X */ "00 ae|a0 0e",
    /* Y */ "00 58 a0|58 5e",
    /* Z */ "00 90 0e 9e",
    /* [ */ "30 00 0g 3g",
    /* \ */ "00 6f",
    /* ] */ "00 30 3g 0g",
    /* ^ */ "05 30 65",
    /* _ */ "0g 8g",
    /* ` */ "00 22",
    /* a */ "15 ~24 44 ~84 88 8e|88 49 ~09 0b ~0e 3e ~7e 8b",
    /* b */ "00 0e|08 ~14 44 ~84 89 ~8e 4e ~1e 0a",
    /* c */ "75 ~64 44 ~04 09 ~0e 4e ~6e 7d",
    /* d */ "80 8e|88 ~74 44 ~04 09 ~0e 4e ~7e 8a",
    /* e */ "09 89 ~84 44 ~04 09 ~0e 4e ~6e 7d",
    /* f */ "60 50 ~20 23 2e|04 54",
    /* g */ "84 8e ~8i 4i ~2i 1h|88 ~74 44 ~04 09 ~0e 4e ~7e 8a",
    /* h */ "00 0e|08 ~14 44 ~84 88 8e",
    /* i */ "04 0e|00",
    /* j */ "24 2f ~2i 0i|20",
    /* k */ "00 0e|74 0a|38 7e",
    /* l */ "00 0c ~0e 2e",
    /* m */ "04 0e|08 ~04 34 ~64 68 6e|68 ~64 94 ~c4 c8 ce",
    /* n */ "04 0e|08 ~14 44 ~84 88 8e",
    /* o */ "44 ~84 89 ~8e 4e ~0e 09 ~04 44",
    /* p */ "04 0i|08 ~14 44 ~84 89 ~8e 4e ~1e 0a",
    /* q */ "84 8i|88 ~74 44 ~04 09 ~0e 4e ~7e 8a",
    /* r */ "04 0e|09 ~04 54",
    /* s */ "75 ~64 44 ~04 06 ~08 49 ~79 7b ~7e 3e ~1e 0d",
    /* t */ "21 2b ~2e 5e|04 54",
    /* u */ "84 8e|04 0a ~0e 4e ~7e 8a",
    /* v */ "04 4e 84",
    /* w */ "04 3e 65 9e c4",
    /* x */ "04 8e|84 0e",
    /* y */ "04 4e|84 3g ~2i 0i",
    /* z */ "04 74 0e 7e",
    /* { */ "40 ~20 23 ~28 08 ~28 2d ~2g 4g",
    /* | */ "00 0i",
    /* } */ "00 ~20 23 ~28 48 ~28 2d ~2g 0g",
    /* ~ */ "09 ~26 48 ~6a 87"};
constexpr std::string_view kBoxGlyph = "02 82 8e 0e 02";
// The plain letter for each of U+00C0 to U+00FF.
constexpr std::string_view kWithoutAccent =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

constexpr double kLetterGap = 3.4;
constexpr double kSpaceWidth = 3;
constexpr int kPiecesInCurve = 6;

std::vector<std::string_view> glyphs_of(std::string_view text) {
  std::vector<std::string_view> glyphs;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto code = static_cast<unsigned char>(text[i]);
    if ((code & 0xc0) == 0x80) continue;
    if (code == 0xc3 && i + 1 < text.size()) code = kWithoutAccent[text[i + 1] & 0x3f];
    glyphs.push_back(code >= ' ' && code <= '~' ? kAsciiGlyphs[code - ' '] : kBoxGlyph);
  }
  return glyphs;
}

void add_curve(std::vector<Spot>& stroke, Spot control, Spot end) {
  const Spot begin = stroke.back();
  for (int piece = 1; piece <= kPiecesInCurve; ++piece) {
    const double t = static_cast<double>(piece) / kPiecesInCurve;
    const auto blend = [t](double a, double b, double c) {
      return (1 - t) * (1 - t) * a + 2 * t * (1 - t) * b + t * t * c;
    };
    stroke.push_back({blend(begin.x, control.x, end.x), blend(begin.y, control.y, end.y)});
  }
}

std::vector<std::vector<Spot>> strokes_of(std::string_view glyph) {
  const auto point_at = [glyph](std::size_t i) {
    const auto digit = [](char letter) { return letter <= '9' ? letter - '0' : letter - 'a' + 10; };
    return Spot{static_cast<double>(digit(glyph[i])), static_cast<double>(digit(glyph[i + 1]))};
  };
  std::vector<std::vector<Spot>> strokes;
  for (std::size_t i = 0; i < glyph.size(); i += 3) {
    if (i == 0 || glyph[i - 1] == '|') strokes.emplace_back();
    if (glyph[i] == '~') {
      add_curve(strokes.back(), point_at(i + 1), point_at(i + 4));
      i += 4;
    } else {
      strokes.back().push_back(point_at(i));
    }
  }
  return strokes;
}

double pen_advance(const std::vector<std::vector<Spot>>& strokes) {
  double width = strokes.empty() ? kSpaceWidth : 0;
  for (const auto& stroke : strokes)
    width = std::max(width, std::ranges::max(stroke, {}, &Spot::x).x);
  return width + kLetterGap;
}

}  // namespace

double text_width(std::string_view text, const TextStyle& style) {
  double width = 0;
  for (const std::string_view glyph : glyphs_of(text)) width += pen_advance(strokes_of(glyph));
  return width * style.height / kCapitalHeight;
}

void draw_text(Canvas& canvas, Spot origin, std::string_view text, const TextStyle& style) {
  const double scale = style.height / kCapitalHeight;
  const double pen = scale * (style.bold ? 2.1 : 1.55);
  for (const std::string_view glyph : glyphs_of(text)) {
    const auto strokes = strokes_of(glyph);
    for (std::vector<Spot> stroke : strokes) {
      for (Spot& spot : stroke) {
        spot = {origin.x + pen / 2 + spot.x * scale, origin.y + (spot.y - kCapitalHeight) * scale};
      }
      canvas.line(stroke, stroke.size() == 1 ? pen * 1.4 : pen, style.colour);
    }
    origin.x += pen_advance(strokes) * scale;
  }
}

}  // namespace veer
