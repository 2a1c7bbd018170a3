#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace veer {

// An image of any kind, reduced to what a map needs and row by row from the top. Nothing is
// rounded: an 8-bit colour's level is the sum of its channels, out of 765.
struct GreyImage {
  using Level = std::uint16_t;

  int width = 0;
  int height = 0;
  int white = 255;
  std::vector<Level> levels{};
  std::vector<bool> see_through{};  // Where alpha is below full; empty if the image has none.
};

// Reads Netpbm, PNG, BMP or GIF, told apart by content. Each decoder checks the header against the
// limits of a grid and the length of the file before it allocates.
GreyImage decode_image(std::string_view bytes, const std::filesystem::path& file);
GreyImage load_image(const std::filesystem::path& file);

}  // namespace veer
