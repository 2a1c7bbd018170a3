#include "images/grey_image.hpp"

#include <algorithm>

#include <veer/core/grid.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "images/decoders.hpp"

namespace veer {

GreyImage decode_image(std::string_view bytes, const std::filesystem::path& file) {
  if (bytes.starts_with("\x89PNG")) return decode_png(bytes, file);
  if (bytes.starts_with("BM")) return decode_bmp(bytes, file);
  if (bytes.starts_with("GIF8")) return decode_gif(bytes, file);
  if (bytes.starts_with("\xFF\xD8\xFF")) return decode_jpeg(bytes, file);
  return decode_netpbm(bytes, file);
}

GreyImage load_image(const std::filesystem::path& file) {
  return decode_image(read_bytes(file, kMaxBulkBytes), file);
}

void check_image_size(std::int64_t width, std::int64_t height, const std::filesystem::path& file) {
  if (std::min(width, height) >= 1 && std::max(width, height) <= kMaxGridSide &&
      width * height <= kMaxGridCells) {
    return;
  }
  fail_in(file, "the image is " + size_text(width, height) +
                    ", but each side must be 1 to 65535, and the whole at most 2^30");
}

void fail_as_cut_short(std::int64_t width, std::int64_t height, const std::filesystem::path& file) {
  fail_in(file, "the file is cut short: it does not hold the " + size_text(width, height) +
                    " pixels that its header promises");
}

GreyImage blank_image(int width, int height, PixelLayout layout) {
  GreyImage image{width, height, layout.full};
  image.levels.resize(static_cast<std::size_t>(width) * height);
  if (layout.channels % 2 == 0) image.see_through.resize(image.levels.size());
  return image;
}

void store_pixels(const std::uint8_t* pixels, std::size_t count, PixelLayout layout,
                  GreyImage& image, std::size_t first, std::size_t step) {
  const bool is_wide = layout.sample_bytes() == 2;
  const auto next_sample = [&] {
    const int high = is_wide ? *pixels++ : 0;
    return std::min(high * 256 + *pixels++, layout.full);
  };
  for (std::size_t i = 0, index = first; i < count; ++i, index += step) {
    const int red = next_sample();
    const int green = layout.channels >= 3 ? next_sample() : red;
    const int blue = layout.channels >= 3 ? next_sample() : red;
    if (image.averages.empty() && (red != green || red != blue)) image.averages = image.levels;
    image.levels[index] =
        static_cast<GreyImage::Level>((299 * red + 587 * green + 114 * blue + 500) / 1000);
    if (!image.averages.empty())
      image.averages[index] = static_cast<GreyImage::Level>((red + green + blue + 1) / 3);
    if (layout.channels % 2 == 0) image.see_through[index] = next_sample() < layout.full;
  }
}

}  // namespace veer
