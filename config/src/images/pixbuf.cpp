#include "images/pixbuf.hpp"

#include <algorithm>
#include <memory>

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "config/io/input.hpp"
#include "images/decoders.hpp"

namespace veer {

std::int64_t header_field(std::string_view bytes, std::size_t offset, std::size_t size,
                          const std::filesystem::path& file) {
  if (offset + size > bytes.size()) fail_in(file, "the image file is cut short");
  std::int64_t value = 0;
  while (size-- > 0) value = value * 256 + static_cast<std::uint8_t>(bytes[offset + size]);
  return value;
}

GreyImage decode_with_pixbuf(std::initializer_list<std::string_view> parts, const char* format,
                             const std::filesystem::path& file) {
  GError* error = nullptr;
  const std::unique_ptr<GdkPixbufLoader, void (*)(void*)> loader(
      gdk_pixbuf_loader_new_with_type(format, &error), g_object_unref);
  const auto write = [&](std::string_view part) {
    return gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(part.data()),
                                   part.size(), &error) != 0;
  };
  // A loader whose write fails has closed itself.
  const bool decoded = loader && std::ranges::all_of(parts, write) &&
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

}  // namespace veer
