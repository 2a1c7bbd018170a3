// stb_image decodes these two. It believes a header, and makes up the pixels that a file lacks, so
// each file is first checked to be whole.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <stb_image.h>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "images/decoders.hpp"

namespace veer {
namespace {

// The whole number, low byte first, that the file holds at `offset`.
std::int64_t header_field(std::string_view bytes, std::size_t offset, std::size_t size,
                          const std::filesystem::path& file) {
  if (offset + size > bytes.size()) fail_in(file, "the image file is cut short");
  std::int64_t value = 0;
  while (size-- > 0) value = value * 256 + static_cast<std::uint8_t>(bytes[offset + size]);
  return value;
}

GreyImage decode_with_stb(std::string_view bytes, const std::filesystem::path& file) {
  constexpr PixelLayout kRgba{4};
  int width = 0;
  int height = 0;
  int channels = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &width, &height, &channels,
                            kRgba.channels),
      stbi_image_free);
  if (!pixels) {
    const char* const reason = stbi_failure_reason();
    fail_in(file, "the image cannot be decoded (" + std::string(reason != nullptr ? reason : "") +
                      "); save it again as PNG");
  }
  GreyImage image = blank_image(width, height, kRgba);
  store_pixels(pixels.get(), image.levels.size(), kRgba, image);
  return image;
}

// The bytes of image data in the first frame, which is the one that is read.
std::int64_t first_gif_frame_bytes(std::string_view bytes, const std::filesystem::path& file) {
  std::size_t at = 10;
  const auto next_byte = [&] { return header_field(bytes, at++, 1, file); };
  const auto palette_bytes = [](std::int64_t flags) { return flags < 128 ? 0 : 6 << (flags & 7); };
  const auto skip_blocks = [&] {
    std::int64_t total = 0;
    while (const std::int64_t size = next_byte()) {
      at += size;
      total += size;
    }
    return total;
  };
  const std::int64_t screen_flags = next_byte();
  at += 2 + palette_bytes(screen_flags);
  while (next_byte() == '!') {  // An extension: a label, then blocks.
    ++at;
    skip_blocks();
  }
  at += 8;
  const std::int64_t frame_flags = next_byte();
  at += palette_bytes(frame_flags) + 1;
  return skip_blocks();
}

}  // namespace

GreyImage decode_bmp(std::string_view bytes, const std::filesystem::path& file) {
  const auto field = [&](std::size_t offset, std::size_t size) {
    return header_field(bytes, offset, size, file);
  };
  const bool is_os2 = field(14, 4) == 12;
  const std::int64_t width = field(18, is_os2 ? 2 : 4);
  // A negative height means that the top row comes first.
  const std::int64_t height =
      is_os2 ? field(20, 2) : std::abs(std::int64_t{static_cast<std::int32_t>(field(22, 4))});
  check_image_size(width, height, file);
  if (!is_os2 && (field(30, 4) == 1 || field(30, 4) == 2)) {
    fail_in(file, "the BMP image is run-length encoded; save it without that option, or as PNG");
  }
  const std::int64_t bits = field(is_os2 ? 24 : 28, 2);
  constexpr std::array<std::int64_t, 6> kDepths = {1, 4, 8, 16, 24, 32};
  if (std::ranges::count(kDepths, bits) == 0 || field(10, 4) < 14 + field(14, 4)) {
    fail_in(file, "the header of the BMP image is damaged");
  }
  const std::int64_t row_bytes = (width * bits + 31) / 32 * 4;
  if (field(10, 4) + row_bytes * height > std::ssize(bytes)) fail_as_cut_short(width, height, file);
  return decode_with_stb(bytes, file);
}

GreyImage decode_gif(std::string_view bytes, const std::filesystem::path& file) {
  // stb_image takes 9 bytes a pixel before it finds any fault in the data.
  constexpr std::int64_t kMaxGifPixels = std::int64_t{1} << 23;
  // At best, a code of 12 bits stands for 4096 pixels.
  constexpr std::int64_t kMostPixelsInAByte = 2731;
  const std::int64_t width = header_field(bytes, 6, 2, file);
  const std::int64_t height = header_field(bytes, 8, 2, file);
  check_image_size(width, height, file);
  if (width * height > first_gif_frame_bytes(bytes, file) * kMostPixelsInAByte) {
    fail_as_cut_short(width, height, file);
  }
  if (width * height > kMaxGifPixels) {
    fail_in(file, "a GIF of " + size_text(width, height) + " passes the limit of 2^23 pixels; " +
                      "save it as PNG");
  }
  return decode_with_stb(bytes, file);
}

}  // namespace veer
