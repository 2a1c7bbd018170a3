#pragma once

// Encoders that share no code with Veer's decoders. Each takes rows of greys, the top one first.

#include <cstdint>
#include <string>
#include <vector>

#include <png.h>

namespace veer::testing {

using Greys = std::vector<std::vector<int>>;

inline std::string low_byte_first(std::int64_t value, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

inline std::string netpbm_file(const Greys& greys, int kind, int full = 255) {
  std::string bytes = "P" + std::to_string(kind) + "\n# CREATOR: 0.05 m/pix\n" +
                      std::to_string(greys[0].size()) + " # width\n" +
                      std::to_string(greys.size()) + "\n" + std::to_string(full) + "\n";
  for (const auto& row : greys) {
    for (const int grey : row) {
      const int sample = grey * full / 255;
      for (int channel = 0; channel < (kind % 3 == 0 ? 3 : 1); ++channel) {
        if (kind > 3 && full > 255) bytes += static_cast<char>(sample >> 8);
        bytes += kind > 3 ? low_byte_first(sample, 1) : std::to_string(sample) + "\n";
      }
    }
  }
  return bytes;
}

// A palette image's entries are `palette`, with `alphas` if there are any.
inline std::string png_file(const Greys& greys, int colour_type, int depth, bool interlaced = false,
                            const std::vector<png_color>& palette = {},
                            const std::vector<png_byte>& alphas = {}) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + size);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp /*writer*/) {});
  png_set_IHDR(png, info, static_cast<png_uint_32>(greys[0].size()),
               static_cast<png_uint_32>(greys.size()), depth, colour_type, interlaced ? 1 : 0, 0,
               0);
  png_set_gAMA(png, info, 1.0);  // A reader that obeyed it would change every grey.
  if (!palette.empty()) png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
  if (!alphas.empty()) {
    png_set_tRNS(png, info, alphas.data(), static_cast<int>(alphas.size()), nullptr);
  }
  png_write_info(png, info);
  png_set_packing(png);
  const int colours =
      colour_type == PNG_COLOR_TYPE_RGB || colour_type == PNG_COLOR_TYPE_RGBA ? 3 : 1;
  const int sample_bytes = depth == 16 ? 2 : 1;
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (const auto& row : greys) {
      std::vector<png_byte> samples;
      for (const int grey : row) {
        samples.insert(samples.end(), colours * sample_bytes, static_cast<png_byte>(grey));
        if ((colour_type & PNG_COLOR_MASK_ALPHA) != 0)
          samples.insert(samples.end(), sample_bytes, 255);
      }
      png_write_row(png, samples.data());
    }
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

inline std::string bmp_words(std::initializer_list<std::int64_t> values) {
  std::string bytes;
  for (const std::int64_t value : values) bytes += low_byte_first(value, 4);
  return bytes;
}

// The header of one row of three pixels, without its own size.
inline std::string bmp_header(int bits, int compression, int colours = 0) {
  return bmp_words({3, 1, bits * 0x10000 + 1, compression, 0, 0, 0, colours, 0});
}

// `tables` is all that lies between the header and the pixels.
inline std::string bmp_of(const std::string& header, const std::string& tables,
                          const std::string& pixels) {
  const std::int64_t offset = 18 + std::ssize(header) + std::ssize(tables);
  return "BM" + bmp_words({offset + std::ssize(pixels), 0, offset, 4 + std::ssize(header)}) +
         header + tables + pixels;
}

// 8 bits with a palette, or 24. The bottom row comes first.
inline std::string bmp_file(const Greys& greys, int bits) {
  std::string palette;
  for (int grey = 0; grey < 256 && bits == 8; ++grey) palette += low_byte_first(grey * 0x10101, 4);
  std::string pixels;
  for (std::size_t row = greys.size(); row-- > 0;) {
    for (const int grey : greys[row]) pixels.append(bits / 8, static_cast<char>(grey));
    pixels.resize((pixels.size() + 3) / 4 * 4);
  }
  return bmp_of(
      bmp_words({std::ssize(greys[0]), std::ssize(greys)}) + bmp_header(bits, 0).substr(8), palette,
      pixels);
}

// Up to 200 pixels, each as a literal code of nine bits.
inline std::string gif_file(const Greys& greys) {
  std::vector<int> codes = {256};
  for (const auto& row : greys) codes.insert(codes.end(), row.begin(), row.end());
  codes.push_back(257);
  std::string data((codes.size() * 9 + 7) / 8, '\0');
  for (std::size_t bit = 0; bit < codes.size() * 9; ++bit) {
    data[bit / 8] =
        static_cast<char>(data[bit / 8] | ((codes[bit / 9] >> (bit % 9)) & 1) << (bit % 8));
  }
  const std::string size =
      low_byte_first(std::ssize(greys[0]), 2) + low_byte_first(std::ssize(greys), 2);
  std::string bytes = "GIF89a" + size + low_byte_first(0xF7, 3);
  for (int grey = 0; grey < 256; ++grey) bytes.append(3, static_cast<char>(grey));
  return bytes + "," + low_byte_first(0, 4) + size + '\0' + '\x08' +
         low_byte_first(std::ssize(data), 1) + data + '\0' + ';';
}

}  // namespace veer::testing
