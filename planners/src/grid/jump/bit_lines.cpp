#include "grid/jump/bit_lines.hpp"

namespace veer {

void BitLines::resize(int lines, int length) {
  // The border between two lines serves both.
  stride_ = kBorderBytes + (length + 7) / 8;
  length_ = length;
  bytes_.resize(static_cast<std::size_t>((lines + 2) * stride_ + 2 * kBorderBytes));
  std::ranges::fill(bytes_.all(), std::uint8_t{0xff});
  extents_.assign(static_cast<std::size_t>(lines) + 2, {length, -1});
}

}  // namespace veer
