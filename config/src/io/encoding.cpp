#include <algorithm>
#include <bit>
#include <cstdint>

#include "config/io/input.hpp"

namespace veer {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

void append_utf8(std::string& text, std::uint32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int tail = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3F));
}

// Without a mark, UTF-16 shows by the zero byte of its first letter.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.size() < 2) return std::nullopt;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return std::endian::big;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::endian order,
                       const std::filesystem::path& file) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit_at = [&](std::size_t i) -> std::uint32_t {
    if (i + 1 >= bytes.size()) fail_in(file, "its UTF-16 text is cut short; save it as UTF-8");
    return static_cast<std::uint8_t>(bytes[i + high]) * 256U +
           static_cast<std::uint8_t>(bytes[i + 1 - high]);
  };
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    std::uint32_t code = unit_at(i);
    if ((code & 0xFC00) == 0xD800) {
      i += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(i) & 0x3FF);
    }
    append_utf8(text, code);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  int owed = 0;
  for (const char byte : bytes) {
    const int ones = std::countl_one(static_cast<std::uint8_t>(byte));
    if ((owed > 0) != (ones == 1) || ones > 4) return false;
    owed = owed > 0 ? owed - 1 : std::max(ones - 1, 0);
  }
  return owed == 0;
}

std::string from_latin1(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) append_utf8(text, static_cast<std::uint8_t>(byte));
  return text;
}

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t i = kept; i < text.size();) {
    // "\r\r\n" is what a CRLF file becomes when it is converted a second time.
    const std::size_t end = std::min(text.find_first_not_of('\r', i), text.size());
    if (end == i) {
      text[kept++] = text[i++];
    } else if (text[end] == '\n') {
      i = end;
    } else {
      for (; i < end; ++i) text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes, const std::filesystem::path& file) {
  if (const auto order = utf16_order(bytes)) bytes = from_utf16(bytes, *order, file);
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
  if (bytes.find('\0') != std::string::npos) {
    fail_in(file, "it holds binary data where text was expected");
  }
  if (!is_utf8(bytes)) bytes = from_latin1(bytes);
  if (bytes.ends_with('\x1A')) bytes.pop_back();  // The end-of-file mark of DOS.
  unify_line_ends(bytes);
  return bytes;
}

}  // namespace veer
