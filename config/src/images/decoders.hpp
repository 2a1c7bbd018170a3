#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "images/grey_image.hpp"
#include "io/long_file.hpp"

namespace veer {

GreyImage decode_netpbm(std::string_view bytes, const std::filesystem::path& file);
GreyImage decode_png(std::string_view bytes, const std::filesystem::path& file);
GreyImage decode_bmp(std::string_view bytes, const std::filesystem::path& file);
GreyImage decode_gif(std::string_view bytes, const std::filesystem::path& file);
GreyImage decode_jpeg(std::string_view bytes, const std::filesystem::path& file);

// These throw as the decoders would if the file is cut short, without holding more than its `head`.
void skim_netpbm(std::string_view head, const LongFile& file);
void skim_png(std::string_view head, const LongFile& file);
void skim_bmp(std::string_view head, const LongFile& file);
void skim_gif(std::string_view head, const LongFile& file);
void skim_jpeg(std::string_view head, const LongFile& file);

// How a decoded pixel is stored: grey or RGB, perhaps then alpha, with the high byte first.
struct PixelLayout {
  int channels = 1;
  int full = 255;  // A sample's highest value. Above 255, it takes two bytes.

  [[nodiscard]] int sample_bytes() const { return full > 255 ? 2 : 1; }
  [[nodiscard]] std::size_t pixel_bytes() const {
    return std::size_t{1} * channels * sample_bytes();
  }
};

// Throws Error unless a grid may have this size.
void check_image_size(std::int64_t width, std::int64_t height, const std::filesystem::path& file);
[[noreturn]] void fail_as_cut_short(std::int64_t width, std::int64_t height,
                                    const std::filesystem::path& file);

GreyImage blank_image(int width, int height, PixelLayout layout);
// Stores `count` pixels at the indices `first`, `first + step` and so on.
void store_pixels(const std::uint8_t* pixels, std::size_t count, PixelLayout layout,
                  GreyImage& image, std::size_t first = 0, std::size_t step = 1);

}  // namespace veer
