#include "tests/bench/scale/plot.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

namespace veer::bench {
namespace {

// Powers of ten: of cells, and of milliseconds.
constexpr int kLeastSize = 6;
constexpr int kMostSize = 8;
constexpr int kLeastTime = -2;
constexpr int kMostTime = 4;

double x_of(double size_power) { return 90 + 200 * (size_power - kLeastSize); }
double y_of(double time_power) { return 350 - 50 * (time_power - kLeastTime); }

std::string label(double x, double y, const std::string& text, const char* anchor,
                  const char* colour = "#445") {
  return fmt::format("<text x='{:.0f}' y='{:.0f}' text-anchor='{}' fill='{}'>{}</text>\n", x, y,
                     anchor, colour, text);
}

std::string axes() {
  std::string svg;
  for (int power = kLeastTime; power <= kMostTime; ++power) {
    svg += fmt::format("<path d='M{} {}H{}' stroke='#dde'/>\n", x_of(kLeastSize), y_of(power),
                       x_of(kMostSize));
    svg += label(x_of(kLeastSize) - 12, y_of(power) + 5,
                 fmt::format("{:g} ms", std::pow(10, power)), "end");
  }
  for (int power = kLeastSize; power <= kMostSize; ++power) {
    svg += label(x_of(power), y_of(kLeastTime) + 26,
                 fmt::format("{:g} million cells", std::pow(10, power - 6)), "middle");
  }
  return svg;
}

}  // namespace

std::string plot_time_against_size(const std::vector<Series>& lines) {
  constexpr std::array kColours{"#1a6ff2", "#e08a00", "#0f9d68", "#d6336c", "#7048e8", "#495057"};
  std::string svg =
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 400' font-family='sans-serif' "
      "font-size='14'>\n<rect width='720' height='400' fill='white'/>\n";
  svg += label(20, 26, "Time of auto against the size of the map", "start", "#112") + axes();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const char* const colour = kColours[i % kColours.size()];
    std::string points;
    for (const Sample& sample : lines[i].samples) {
      const double x = x_of(std::log10(sample.cells));
      const double y = y_of(std::log10(sample.milliseconds));
      points += fmt::format("{:.1f},{:.1f} ", x, y);
      svg += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='4' fill='{}'/>\n", x, y, colour);
    }
    svg += fmt::format("<polyline points='{}' fill='none' stroke='{}' stroke-width='2'/>\n", points,
                       colour);
    svg += label(x_of(kMostSize) + 40, 70 + 26 * static_cast<double>(i), "● " + lines[i].name,
                 "start", colour);
  }
  return svg + "</svg>\n";
}

}  // namespace veer::bench
