#include "replay/packing.hpp"

#include <algorithm>
#include <string_view>

namespace veer {
namespace {

void pack_number(std::size_t number, std::string& text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  for (; number >= 32; number /= 32) text += kDigits[32 + number % 32];
  text += kDigits[number];
}

}  // namespace

std::string pack_cells(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) {
    pack_number(std::max(0, cell.x), text);
    pack_number(std::max(0, cell.y), text);
  }
  return text;
}

std::string pack_signed(std::span<const int> numbers) {
  std::string text;
  for (const std::int64_t number : numbers)
    pack_number(number < 0 ? -2 * number - 1 : 2 * number, text);
  return text;
}

std::string pack_dabs(std::span<const Dab> dabs, int shades) {
  std::string text;
  std::size_t end = 0;
  while (!dabs.empty()) {
    const Dab first = dabs.front();
    std::size_t length = 1;
    while (length < dabs.size() && dabs[length].block == first.block + length &&
           dabs[length].shade == first.shade) {
      ++length;
    }
    pack_number(first.block - end, text);
    pack_number((length - 1) * shades + first.shade, text);
    end = first.block + length;
    dabs = dabs.subspan(length);
  }
  return text;
}

}  // namespace veer
