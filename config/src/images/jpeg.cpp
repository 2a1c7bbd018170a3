#include "config/io/input.hpp"
#include "images/decoders.hpp"
#include "images/pixbuf.hpp"

namespace veer {
namespace {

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
  GreyImage image = decode_with_pixbuf({bytes}, "jpeg", file);
  image.is_lossy = true;
  return image;
}

}  // namespace veer
