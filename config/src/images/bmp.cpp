#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "config/io/input.hpp"
#include "images/decoders.hpp"
#include "images/pixbuf.hpp"

namespace veer {
namespace {

// Where the header of each version ends in the file.
constexpr std::int64_t kOs2HeaderEnd = 26;
constexpr std::int64_t kWindowsHeaderEnd = 54;
constexpr std::int64_t kAlphaHeaderEnd = 70;

struct BmpHeader {
  std::int64_t end = 0;
  std::int64_t pixels_start = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t bits = 0;
  bool is_top_down = false;
  bool has_masks = false;
  std::int64_t alpha_mask = 0;

  [[nodiscard]] bool is_os2() const { return end == kOs2HeaderEnd; }
  [[nodiscard]] std::int64_t row_bytes() const { return (width * bits + 31) / 32 * 4; }
};

// `bytes` may be only the start of a file of `length`.
BmpHeader check_bmp(std::string_view bytes, std::int64_t length,
                    const std::filesystem::path& file) {
  const auto field = [&](std::size_t offset, std::size_t size) {
    return header_field(bytes, offset, size, file);
  };
  BmpHeader header{.end = 14 + field(14, 4), .pixels_start = field(10, 4)};
  const bool is_os2 = header.is_os2();
  const std::int64_t height = is_os2 ? field(20, 2) : static_cast<std::int32_t>(field(22, 4));
  header.width = field(18, is_os2 ? 2 : 4);
  header.height = std::abs(height);
  header.is_top_down = height < 0;
  check_image_size(header.width, header.height, file);

  const std::int64_t compression = is_os2 ? 0 : field(30, 4);
  if (compression == 1 || compression == 2) {
    fail_in(file, "the BMP image is run-length encoded; save it without that option, or as PNG");
  }
  header.has_masks = compression == 3;
  if (header.has_masks && header.end >= kAlphaHeaderEnd) header.alpha_mask = field(66, 4);
  header.bits = field(is_os2 ? 24 : 28, 2);
  constexpr std::array<std::int64_t, 6> kDepths = {1, 4, 8, 16, 24, 32};
  if (std::ranges::count(kDepths, header.bits) == 0 || header.pixels_start < header.end ||
      (!is_os2 && header.end < kWindowsHeaderEnd)) {
    fail_in(file, "the header of the BMP image is damaged");
  }
  if (header.pixels_start + header.row_bytes() * header.height > length) {
    fail_as_cut_short(header.width, header.height, file);
  }
  return header;
}

// The decoder takes the pixels from just after the palette or masks, wherever the file says that
// they start. So it is given a whole palette, and no gap.
std::string gapless_bmp_head(std::string_view bytes, const BmpHeader& header) {
  std::int64_t size = header.end;
  if (header.bits <= 8) size += std::int64_t{header.is_os2() ? 3 : 4} << header.bits;
  if (header.has_masks && header.end == kWindowsHeaderEnd) size += 12;
  std::string head(bytes.substr(0, std::min(size, header.pixels_start)));
  head.resize(size);
  for (std::size_t i = 0; i < 4; ++i) {
    head[10 + i] = static_cast<char>(size >> 8 * i);
    if (!header.is_os2()) head[46 + i] = 0;  // The count of colours, where 0 means all.
  }
  return head;
}

// The decoder reads alpha only at 32 bits.
void read_16_bit_alpha(std::string_view pixels, const BmpHeader& header, GreyImage& image,
                       const std::filesystem::path& file) {
  image.see_through.resize(image.levels.size());
  std::size_t index = 0;
  for (std::int64_t y = 0; y < header.height; ++y) {
    const std::int64_t row = (header.is_top_down ? y : header.height - 1 - y) * header.row_bytes();
    for (std::int64_t x = 0; x < header.width; ++x, ++index) {
      const std::int64_t pixel = header_field(pixels, row + 2 * x, 2, file);
      image.see_through[index] = (pixel & header.alpha_mask) != header.alpha_mask;
    }
  }
}

}  // namespace

void skim_bmp(std::string_view head, const LongFile& file) {
  check_bmp(head, static_cast<std::int64_t>(file.size()), file.path());
}

GreyImage decode_bmp(std::string_view bytes, const std::filesystem::path& file) {
  const BmpHeader header = check_bmp(bytes, std::ssize(bytes), file);
  const std::string_view pixels = bytes.substr(header.pixels_start);
  GreyImage image = decode_with_pixbuf({gapless_bmp_head(bytes, header), pixels}, "bmp", file);
  if (header.bits == 16 && header.alpha_mask != 0) read_16_bit_alpha(pixels, header, image, file);
  return image;
}

}  // namespace veer
