// Netpbm: bitmaps (P1, P4), greymaps (P2, P5) and pixmaps (P3, P6), as text and as bytes.

#include <algorithm>
#include <cctype>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "images/decoders.hpp"

namespace veer {
namespace {

// Counts the samples of a text image that comes in pieces: its numbers, or a bitmap's digits.
struct SampleCounter {
  bool by_digit = false;
  std::size_t count = 0;
  bool in_number = false;
  bool in_comment = false;

  void add(std::string_view bytes) {
    for (const char byte : bytes) {
      if (byte == '\0') continue;  // Half of a letter in UTF-16.
      in_comment = byte == '#' || (in_comment && byte != '\n' && byte != '\r');
      const bool is_digit = !in_comment && byte >= '0' && byte <= '9';
      if (is_digit && (by_digit || !in_number)) ++count;
      in_number = is_digit;
    }
  }
};

class NetpbmDecoder {
 public:
  NetpbmDecoder(std::string_view bytes, const std::filesystem::path& file)
      : bytes_(bytes), rest_(bytes.substr(2)), file_(file), kind_(bytes[1] - '0') {
    read_header();
  }

  GreyImage decode() {
    if (kind_ <= 3) return from_text();
    return is_bitmap() ? from_bits() : from_bytes();
  }

  // For a decoder that was given only the head of `file`.
  void skim(const LongFile& file) {
    if (kind_ > 3) {
      start_raster(file.size() - bytes_.size());
      return;
    }
    SampleCounter header{is_bitmap()};
    header.add(bytes_.substr(0, bytes_.size() - rest_.size()));
    SampleCounter whole{is_bitmap()};
    file.for_each_block([&](std::string_view block) { whole.add(block); });
    if (whole.count < header.count + area() * layout_.channels) {
      fail_as_cut_short(width_, height_, file_);
    }
  }

 private:
  void read_header() {
    const std::int64_t width = number("the width");
    const std::int64_t height = number("the height");
    check_image_size(width, height, file_);
    width_ = static_cast<int>(width);
    height_ = static_cast<int>(height);
    const int full = is_bitmap() ? 1 : number("the highest grey");
    if (full < 1 || full > 65535) fail_in(file_, "the highest grey must be from 1 to 65535");
    layout_ = {kind_ % 3 == 0 ? 3 : 1, full};
  }

  [[nodiscard]] bool is_bitmap() const { return kind_ % 3 == 1; }
  [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width_) * height_; }
  [[nodiscard]] std::size_t row_bytes() const {
    return is_bitmap() ? (width_ + 7) / 8 : width_ * layout_.pixel_bytes();
  }
  [[nodiscard]] bool at_blank() const { return std::isspace(rest_[0] & 0xFF) != 0; }
  [[nodiscard]] bool at_digit() const {
    return !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9';
  }

  void skip_comment() { rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size())); }

  int number(std::string_view what, int most_digits = 9) {
    while (!rest_.empty() && (rest_[0] == '#' || at_blank())) {
      rest_[0] == '#' ? skip_comment() : rest_.remove_prefix(1);
    }
    if (rest_.empty() && width_ > 0) fail_as_cut_short(width_, height_, file_);
    const std::string_view start = rest_;
    int value = 0;
    for (int digits = 0; digits < most_digits && at_digit(); ++digits) {
      value = value * 10 + (rest_[0] - '0');
      rest_.remove_prefix(1);
    }
    if (rest_.size() == start.size() || (most_digits > 1 && at_digit())) {
      fail_in(file_, "expected " + std::string(what) + ", a whole number below 65536, but found " +
                         in_quotes(start.substr(0, std::min<std::size_t>(start.find('\n'), 16))));
    }
    return value;
  }

  // One blank ends the header, for the first pixel may look like another. CRLF counts as one,
  // unless the pixels need its second byte. `unread` more bytes follow those at hand.
  const std::uint8_t* start_raster(std::size_t unread = 0) {
    const std::size_t size = row_bytes() * height_;
    if (rest_.starts_with('#')) skip_comment();
    if (rest_.empty() || rest_.size() + unread <= size) fail_as_cut_short(width_, height_, file_);
    const std::size_t gap = rest_.starts_with("\r\n") && rest_.size() >= size + 2 ? 2 : 1;
    return reinterpret_cast<const std::uint8_t*>(rest_.data() + gap);
  }

  void check_sample(int sample) const {
    if (sample <= layout_.full) return;
    fail_in(file_, "a pixel is " + std::to_string(sample) + ", but the header says that " +
                       std::to_string(layout_.full) + " is the highest");
  }

  GreyImage from_text() {
    const std::size_t least_bytes = area() * layout_.channels * (is_bitmap() ? 1 : 2);
    if (rest_.size() < least_bytes) fail_as_cut_short(width_, height_, file_);
    GreyImage image = blank_image(width_, height_, layout_);
    std::vector<std::uint8_t> row;
    for (std::size_t first = 0; first < area(); first += width_) {
      row.clear();
      for (int i = 0; i < width_ * layout_.channels; ++i) {
        const int sample = is_bitmap() ? number("a pixel", 1) : number("a pixel");
        check_sample(sample);
        if (layout_.sample_bytes() == 2) row.push_back(static_cast<std::uint8_t>(sample >> 8));
        row.push_back(static_cast<std::uint8_t>(is_bitmap() ? 1 - sample : sample));
      }
      store_pixels(row.data(), width_, layout_, image, first);
    }
    return image;
  }

  GreyImage from_bits() {
    const std::uint8_t* row = start_raster();
    GreyImage image = blank_image(width_, height_, layout_);
    auto level = image.levels.begin();
    for (int y = 0; y < height_; ++y, row += row_bytes()) {
      for (int x = 0; x < width_; ++x) *level++ = (row[x / 8] & (0x80 >> (x % 8))) == 0 ? 1 : 0;
    }
    return image;
  }

  GreyImage from_bytes() {
    const std::uint8_t* const pixels = start_raster();
    GreyImage image = blank_image(width_, height_, layout_);
    store_pixels(pixels, area(), layout_, image);
    return image;
  }

  std::string_view bytes_;
  std::string_view rest_;
  const std::filesystem::path& file_;
  int kind_;
  int width_ = 0;
  int height_ = 0;
  PixelLayout layout_;
};

bool starts_as_netpbm(std::string_view bytes, char last_kind) {
  return bytes.size() >= 2 && (bytes[0] == 'P' || bytes[0] == 'p') && bytes[1] >= '1' &&
         bytes[1] <= last_kind;
}

template <class Use>
auto with_netpbm_decoder(std::string_view bytes, const std::filesystem::path& file, Use use) {
  if (starts_as_netpbm(bytes, '6')) return use(NetpbmDecoder(bytes, file));
  // The text kinds may have been through an editor, and start with a byte-order mark.
  if (bytes.substr(0, 8).find('P') != std::string_view::npos) {
    const std::string text = decode_text(std::string(bytes), file);
    const std::string_view image =
        std::string_view(text).substr(std::min(text.find('P'), text.size()));
    if (starts_as_netpbm(image, '3')) return use(NetpbmDecoder(image, file));
  }
  if (bytes.starts_with("version https://git-lfs")) {
    fail_in(file, "it is a Git LFS pointer, not the image; run 'git lfs pull'");
  }
  fail_in(file, bytes.empty() ? "the file is empty" : "it is not a PGM, PNG, BMP or GIF image");
}

}  // namespace

void skim_netpbm(std::string_view head, const LongFile& file) {
  with_netpbm_decoder(head, file.path(), [&](NetpbmDecoder decoder) { decoder.skim(file); });
}

GreyImage decode_netpbm(std::string_view bytes, const std::filesystem::path& file) {
  return with_netpbm_decoder(bytes, file, [](NetpbmDecoder decoder) { return decoder.decode(); });
}

}  // namespace veer
