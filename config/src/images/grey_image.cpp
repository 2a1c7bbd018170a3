#include "images/grey_image.hpp"

#include <algorithm>

#include <veer/core/grid.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "images/decoders.hpp"

namespace veer {
namespace {

struct ImageFormat {
  GreyImage (*decode)(std::string_view bytes, const std::filesystem::path& file);
  void (*skim)(std::string_view head, const LongFile& file);
};

ImageFormat image_format_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return {decode_png, skim_png};
  if (bytes.starts_with("BM")) return {decode_bmp, skim_bmp};
  if (bytes.starts_with("GIF8")) return {decode_gif, skim_gif};
  if (bytes.starts_with("\xFF\xD8\xFF")) return {decode_jpeg, skim_jpeg};
  return {decode_netpbm, skim_netpbm};
}

}  // namespace

GreyImage decode_image(std::string_view bytes, const std::filesystem::path& file) {
  return image_format_of(bytes).decode(bytes, file);
}

GreyImage load_image(const std::filesystem::path& file) {
  if (const std::optional<LongFile> long_file = LongFile::at(file, kMaxBulkBytes)) {
    const std::string head = long_file->head();
    image_format_of(head).skim(head, *long_file);
  }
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
