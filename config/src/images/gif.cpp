#include <array>
#include <utility>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "images/decoders.hpp"
#include "images/pixbuf.hpp"

namespace veer {
namespace {

struct GifFrame {
  std::int64_t left = 0;
  std::int64_t top = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t data_bytes = 0;
  std::size_t end = 0;  // In the file.

  [[nodiscard]] bool covers(int x, int y) const {
    return x >= left && x < left + width && y >= top && y < top + height;
  }
};

std::int64_t palette_bytes(std::int64_t flags) { return flags < 128 ? 0 : 6 << (flags & 7); }

GifFrame first_gif_frame(std::string_view bytes, const std::filesystem::path& file) {
  std::size_t at = 10;
  const auto next_byte = [&] { return header_field(bytes, at++, 1, file); };
  const auto next_word = [&] { return header_field(bytes, std::exchange(at, at + 2), 2, file); };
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
  for (std::int64_t kind = next_byte(); kind != ','; kind = next_byte()) {
    if (kind == 0) continue;  // Some writers pad between blocks.
    if (kind != '!') fail_in(file, "the header of the GIF image is damaged");
    ++at;  // An extension: a label, then blocks.
    skip_blocks();
  }
  GifFrame frame{next_word(), next_word(), next_word(), next_word()};
  const std::int64_t frame_flags = next_byte();
  at += palette_bytes(frame_flags) + 1;
  frame.data_bytes = skip_blocks();
  frame.end = at;
  return frame;
}

GifFrame check_gif(std::string_view bytes, const std::filesystem::path& file) {
  // The decoder takes several bytes a pixel before it finds any fault in the data.
  constexpr std::int64_t kMaxGifPixels = std::int64_t{1} << 23;
  // At best, a code of 12 bits stands for 4096 pixels.
  constexpr std::int64_t kMostPixelsInAByte = 2731;
  const std::int64_t width = header_field(bytes, 6, 2, file);
  const std::int64_t height = header_field(bytes, 8, 2, file);
  check_image_size(width, height, file);
  const GifFrame frame = first_gif_frame(bytes, file);
  if (frame.width == 0 || frame.height == 0 || frame.left + frame.width > width ||
      frame.top + frame.height > height) {
    fail_in(file, "the first frame, of " + size_text(frame.width, frame.height) +
                      ", is empty or reaches outside the GIF image, of " +
                      size_text(width, height));
  }
  if (width * height > frame.data_bytes * kMostPixelsInAByte) {
    fail_as_cut_short(width, height, file);
  }
  if (width * height > kMaxGifPixels) {
    fail_in(file, "a GIF of " + size_text(width, height) + " passes the limit of 2^23 pixels; " +
                      "save it as PNG");
  }
  return frame;
}

// The decoder leaves clear what the frame does not cover. That stands if the background's index is
// 0, which writers also give when they mean no colour.
void paint_gif_background(std::string_view bytes, const GifFrame& frame, GreyImage& image) {
  const auto* const header = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const std::int64_t offset = std::int64_t{3} * header[11];
  if (offset == 0 || offset >= palette_bytes(header[10])) return;
  const std::uint8_t* const colour = header + 13 + offset;
  const std::array<std::uint8_t, 4> opaque = {colour[0], colour[1], colour[2], 255};
  std::size_t index = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x, ++index) {
      if (!frame.covers(x, y)) store_pixels(opaque.data(), 1, PixelLayout{4}, image, index);
    }
  }
}

}  // namespace

// The first frame of the largest GIF that is read fits in the head.
void skim_gif(std::string_view head, const LongFile& file) { check_gif(head, file.path()); }

GreyImage decode_gif(std::string_view bytes, const std::filesystem::path& file) {
  const GifFrame frame = check_gif(bytes, file);
  // The decoder sees only the frame that was checked, and then the mark that ends a GIF.
  GreyImage image = decode_with_pixbuf({bytes.substr(0, frame.end), ";"}, "gif", file);
  paint_gif_background(bytes, frame, image);
  return image;
}

}  // namespace veer
