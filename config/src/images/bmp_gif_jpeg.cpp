// gdk-pixbuf decodes these three. It believes a header, and makes up the pixels that a file lacks,
// so each file is first checked to be whole.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include <gdk-pixbuf/gdk-pixbuf.h>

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

GreyImage decode_with_pixbuf(std::string_view bytes, const char* format,
                             const std::filesystem::path& file) {
  GError* error = nullptr;
  const std::unique_ptr<GdkPixbufLoader, void (*)(void*)> loader(
      gdk_pixbuf_loader_new_with_type(format, &error), g_object_unref);
  // A loader whose write fails has closed itself.
  const bool decoded =
      loader &&
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), &error) != 0 &&
      gdk_pixbuf_loader_close(loader.get(), &error) != 0;
  const GdkPixbuf* const pixels = decoded ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
  if (pixels == nullptr) {
    const std::string reason = error != nullptr ? error->message : "it has no pixels";
    g_clear_error(&error);
    fail_in(file, "the image cannot be decoded (" + reason + "); save it again as PNG");
  }
  const PixelLayout layout{gdk_pixbuf_get_n_channels(pixels)};
  GreyImage image =
      blank_image(gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels), layout);
  for (std::size_t y = 0; y < static_cast<std::size_t>(image.height); ++y) {
    store_pixels(gdk_pixbuf_read_pixels(pixels) + y * gdk_pixbuf_get_rowstride(pixels), image.width,
                 layout, image, y * image.width);
  }
  return image;
}

struct GifFrame {
  std::int64_t left = 0;
  std::int64_t top = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t data_bytes = 0;
  std::size_t end = 0;  // In the file.
};

GifFrame first_gif_frame(std::string_view bytes, const std::filesystem::path& file) {
  std::size_t at = 10;
  const auto next_byte = [&] { return header_field(bytes, at++, 1, file); };
  const auto next_word = [&] { return header_field(bytes, std::exchange(at, at + 2), 2, file); };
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

// `bytes` may be only the start of a file of `length`.
void check_bmp(std::string_view bytes, std::int64_t length, const std::filesystem::path& file) {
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
  if (field(10, 4) + row_bytes * height > length) fail_as_cut_short(width, height, file);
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

// `holds(marker, from)` searches the whole file.
template <class Holds>
void check_jpeg(std::string_view bytes, std::int64_t length, Holds holds,
                const std::filesystem::path& file) {
  // Huffman codes take at least a bit for each block of 8 × 8.
  constexpr std::int64_t kMostPixelsInAByte = 512;
  const auto field = [&](std::size_t offset) {
    return header_field(bytes, offset, 1, file) * 256 + header_field(bytes, offset + 1, 1, file);
  };
  // Each segment has a marker and a length. Those from C0 to CF start the frame, but for three.
  std::size_t at = 2;
  while ((field(at) & 0xFFF0) != 0xFFC0 || (field(at) != 0xFFC0 && field(at) % 4 == 0)) {
    // D0 to DA have no length, or start the pixels. Past one, the decoder might find another frame.
    if (field(at) < 0xFFC0 || (field(at) >= 0xFFD0 && field(at) <= 0xFFDA)) {
      fail_in(file, "the header of the JPEG image is damaged");
    }
    at += field(at) == 0xFFFF ? 1 : 2 + field(at + 2);
  }
  const std::int64_t width = field(at + 7);
  const std::int64_t height = field(at + 5);
  check_image_size(width, height, file);
  if (width * height > length * kMostPixelsInAByte || !holds("\xFF\xD9", at)) {
    fail_as_cut_short(width, height, file);
  }
}

}  // namespace

void skim_bmp(std::string_view head, const LongFile& file) {
  check_bmp(head, static_cast<std::int64_t>(file.size()), file.path());
}

GreyImage decode_bmp(std::string_view bytes, const std::filesystem::path& file) {
  check_bmp(bytes, std::ssize(bytes), file);
  return decode_with_pixbuf(bytes, "bmp", file);
}

// The first frame of the largest GIF that is read fits in the head.
void skim_gif(std::string_view head, const LongFile& file) { check_gif(head, file.path()); }

GreyImage decode_gif(std::string_view bytes, const std::filesystem::path& file) {
  // The decoder sees only the frame that was checked, and then the mark that ends a GIF.
  const std::string_view checked = bytes.substr(0, check_gif(bytes, file).end);
  return decode_with_pixbuf(std::string(checked) + ';', "gif", file);
}

void skim_jpeg(std::string_view head, const LongFile& file) {
  const auto holds = [&](std::string_view marker, std::size_t from) {
    return file.holds(marker, from);
  };
  check_jpeg(head, static_cast<std::int64_t>(file.size()), holds, file.path());
}

GreyImage decode_jpeg(std::string_view bytes, const std::filesystem::path& file) {
  const auto holds = [&](std::string_view marker, std::size_t from) {
    return bytes.find(marker, from) != std::string_view::npos;
  };
  check_jpeg(bytes, std::ssize(bytes), holds, file);
  GreyImage image = decode_with_pixbuf(bytes, "jpeg", file);
  image.is_lossy = true;
  return image;
}

}  // namespace veer
