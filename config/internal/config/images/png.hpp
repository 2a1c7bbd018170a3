#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace veer {

// Grey pixels of one byte, row by row from the top.
struct Pixels {
  int width = 0;
  int height = 0;
  std::span<const std::uint8_t> bytes;
};

// The bytes of a PNG file. Throws Error if the size and the bytes disagree.
std::string encode_png(const Pixels& pixels);

}  // namespace veer
