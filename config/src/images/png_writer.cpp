
#include <png.h>

#include <veer/core/error.hpp>

#include "config/images/png.hpp"
#include "config/io/words.hpp"

namespace veer {

std::string encode_png(const Pixels& pixels) {
  const std::string failure = "cannot make a PNG of " + size_text(pixels.width, pixels.height);
  if (std::int64_t{pixels.width} * pixels.height != std::ssize(pixels.bytes)) {
    throw Error(failure + " from " + std::to_string(pixels.bytes.size()) + " bytes");
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(pixels.width);
  image.height = static_cast<png_uint_32>(pixels.height);
  image.format = PNG_FORMAT_GRAY;
  // Maps shrink far more than this. If one does not, libpng says what it needs.
  png_alloc_size_t size = pixels.bytes.size() / 4 + 1024;
  std::string bytes;
  while (size > bytes.size()) {
    bytes.resize(size);
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.bytes.data(), 0,
                                  nullptr) != 0) {
      bytes.resize(size);
      return bytes;
    }
  }
  throw Error(failure + ": " + image.message);
}

}  // namespace veer
