#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace veer {

// An image of any kind, reduced to what a map needs and row by row from the top. A colour's
// level is its luma, by Rec. 601.
struct GreyImage {
  using Level = std::uint16_t;

  int width = 0;
  int height = 0;
  int white = 255;
  std::vector<Level> levels{};
  std::vector<bool> see_through{};  // Where alpha is below full; empty if the image has none.
  std::vector<Level> averages{};    // Of red, green and blue; empty if every pixel is grey.
  bool is_lossy = false;
};

// Reads Netpbm, PNG, BMP, GIF or JPEG, told apart by content. Each decoder checks the header
// against the limits of a grid and the length of the file before it allocates.
GreyImage decode_image(std::string_view bytes, const std::filesystem::path& file);
GreyImage load_image(const std::filesystem::path& file);

}  // namespace veer
