#pragma once

#include <algorithm>
#include <cctype>
#include <map>
#include <string>
#include <vector>

#include <veer/config/map.hpp>

#include "config/maps/map_file.hpp"

namespace veer::testing {

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// The ways in which editors and people save the same ASCII text, by name.
inline std::map<std::string, std::string> saved_forms(const std::string& text) {
  const auto utf16 = [&](bool big) {
    std::string bytes;
    for (const char letter : replaced(text, "\n", "\r\n")) {
      bytes += big ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
  };
  std::string upper = text;
  std::ranges::transform(upper, upper.begin(), [](char c) { return std::toupper(c); });
  return {{"plain", text},
          {"CRLF", replaced(text, "\n", "\r\n")},
          {"CR", replaced(text, "\n", "\r")},
          {"CRCRLF", replaced(text, "\n", "\r\r\n")},
          {"byte-order mark", "\xEF\xBB\xBF" + text},
          {"UTF-16 LE", "\xFF\xFE" + utf16(false)},
          {"UTF-16 BE", "\xFE\xFF" + utf16(true)},
          {"UTF-16 unmarked", utf16(false)},
          {"blank lines", "\n" + replaced(text, "\n", "\n\n") + " \n"},
          {"trailing blanks", replaced(text, "\n", " \t\n")},
          {"no last line end", text.substr(0, text.size() - 1)},
          {"upper case", upper},
          {"tabs", replaced(replaced(text, "  ", "\t"), " ", "\t")}};
}

// A map as it is drawn, the top row first: . free, @ lethal, ? unknown and + graded.
inline std::vector<std::string> picture_of(const Map& map) {
  std::vector<std::string> rows(map.grid.height());
  for_each_cell(map.grid.bounds(), [&](Cell pixel) {
    const CellCost cost = map.grid.at(cell_of_pixel(map, pixel.x, pixel.y));
    rows[pixel.y] += cost == kFree ? '.' : cost == kLethal ? '@' : cost == kUnknown ? '?' : '+';
  });
  return rows;
}

}  // namespace veer::testing
