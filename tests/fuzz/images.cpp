// Netpbm, and the checks and conversions around the PNG, BMP, GIF and JPEG libraries.

#include <zlib.h>

#include "images/grey_image.hpp"
#include "tests/fuzz/harness.hpp"

namespace veer::testing {
namespace {

// Otherwise nearly every change to a PNG would stop at a checksum.
void mend_png_checksums(std::string& bytes) {
  for (std::size_t at = 8; at + 12 <= bytes.size();) {
    std::size_t size = 0;
    for (const char byte : bytes.substr(at, 4)) size = size * 256 + static_cast<std::uint8_t>(byte);
    if (at + 12 + size > bytes.size()) return;
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(&bytes[at + 4]), size + 4);
    at += 8 + size;
    for (int shift = 24; shift >= 0; shift -= 8) bytes[at++] = static_cast<char>(sum >> shift);
  }
}

}  // namespace

void fuzz(std::string_view bytes) {
  std::string file(bytes);
  if (file.starts_with("\x89PNG")) mend_png_checksums(file);
  const GreyImage image = decode_image(file, kFuzzedFile);
  if (std::ssize(image.levels) != std::int64_t{image.width} * image.height) std::abort();
  if (image.levels.empty() || std::ranges::max(image.levels) > image.white) std::abort();
}

}  // namespace veer::testing
