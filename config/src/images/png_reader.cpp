#include <array>
#include <cstdio>
#include <cstring>
#include <new>

#include <png.h>

#include "config/io/input.hpp"
#include "images/decoders.hpp"

namespace veer {
namespace {

// Its length, which is 0, and its name.
constexpr std::string_view kLastPngChunk("\0\0\0\0IEND", 8);

// One pass over a PNG file. Samples are taken as stored: gamma is for display, not for maps.
class PngReader {
 public:
  PngReader(std::string_view bytes, const std::filesystem::path& file)
      : rest_(bytes),
        file_(file),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  [[nodiscard]] int width() const { return static_cast<int>(png_get_image_width(png_, info_)); }
  [[nodiscard]] int height() const { return static_cast<int>(png_get_image_height(png_, info_)); }

  void read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    guarded([this] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Text and colour profiles can inflate to any size, and say nothing about a map.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    check_image_size(width(), height(), file_);
  }

  // Proves that every row is there, without keeping any.
  void skim() {
    for_each_row([](const std::uint8_t*, int, std::size_t, int) {});
  }

  GreyImage read_pixels() {
    guarded([this] { png_set_expand(png_); });
    GreyImage image;
    for_each_row([&](const std::uint8_t* row, int count, std::size_t first, int step) {
      const PixelLayout layout{png_get_channels(png_, info_),
                               (1 << png_get_bit_depth(png_, info_)) - 1};
      if (image.levels.empty()) image = blank_image(width(), height(), layout);
      store_pixels(row, count, layout, image, first, step);
    });
    return image;
  }

 private:
  // libpng leaves by longjmp, so `call` must hold nothing that has a destructor.
  template <class Call>
  void guarded(Call call) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      fail_in(file_, std::string("the PNG image is damaged: ") + message_.data());
    }
    call();
  }

  // Calls `visit(pixels, count, first index, step)` for each row of each interlacing pass.
  template <class Visit>
  void for_each_row(Visit visit) {
    guarded([this] { png_read_update_info(png_, info_); });
    std::vector<std::uint8_t> row(png_get_rowbytes(png_, info_));
    const bool interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); ++pass) {
      const int x = interlaced ? PNG_PASS_START_COL(pass) : 0;
      const int step_x = interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
      const int step_y = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
      const int count = (width() - x + step_x - 1) / step_x;
      for (int y = interlaced ? PNG_PASS_START_ROW(pass) : 0; count > 0 && y < height();
           y += step_y) {
        read_row(row.data());
        visit(row.data(), count, static_cast<std::size_t>(y) * width() + x, step_x);
      }
    }
  }

  void read_row(std::uint8_t* row) {
    guarded([this, row] { png_read_row(png_, row, nullptr); });
  }

  static void on_read(png_structp png, png_bytep into, std::size_t size) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (size > rest.size()) png_error(png, "the file is cut short");
    std::memcpy(into, rest.data(), size);
    rest.remove_prefix(size);
  }

  static void on_error(png_structp png, png_const_charp message) {
    auto& kept = static_cast<PngReader*>(png_get_error_ptr(png))->message_;
    std::snprintf(kept.data(), kept.size(), "%s", message);
    png_longjmp(png, 1);
  }

  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  std::string_view rest_;
  const std::filesystem::path& file_;
  std::array<char, 256> message_{};
  png_structp png_;
  png_infop info_;
};

}  // namespace

void skim_png(std::string_view head, const LongFile& file) {
  if (file.holds(kLastPngChunk)) return;
  PngReader reader(head, file.path());
  reader.read_header();
  fail_as_cut_short(reader.width(), reader.height(), file.path());
}

GreyImage decode_png(std::string_view bytes, const std::filesystem::path& file) {
  // A few kilobytes can honestly hold a huge image, so the length of the file proves nothing.
  constexpr std::int64_t kPixelsOnTrust = std::int64_t{1} << 24;
  PngReader reader(bytes, file);
  reader.read_header();
  if (bytes.rfind(kLastPngChunk) == std::string_view::npos) {
    fail_as_cut_short(reader.width(), reader.height(), file);
  }
  if (std::int64_t{reader.width()} * reader.height() > kPixelsOnTrust) {
    PngReader trial(bytes, file);
    trial.read_header();
    trial.skim();
  }
  return reader.read_pixels();
}

}  // namespace veer
