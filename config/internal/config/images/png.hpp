#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace veer {

// Each value is the number of channels.
enum class PixelFormat : std::uint8_t { kGrey = 1, kRgb = 3 };

// Pixels row by row from the top, with one byte for each channel.
struct Pixels {
  int width = 0;
  int height = 0;
  PixelFormat format = PixelFormat::kRgb;
  std::span<const std::uint8_t> bytes;
};

// The bytes of a PNG file. Throws Error if the size and the bytes disagree.
std::string encode_png(const Pixels& pixels);
// As write_file() does, it leaves an earlier file whole if it throws Error.
void write_png(const std::filesystem::path& file, const Pixels& pixels);

}  // namespace veer
