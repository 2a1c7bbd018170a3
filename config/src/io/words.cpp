#include "config/io/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace veer {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

// The bytes that the blank at the front, or the back, of a text takes up; 0 if there is none.
std::size_t leading_blank(std::string_view text) {
  if (text.starts_with(' ') || text.starts_with('\t')) return 1;
  return text.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0;
}

std::size_t trailing_blank(std::string_view text) {
  if (text.ends_with(' ') || text.ends_with('\t')) return 1;
  return text.ends_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0;
}

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <class Number>
std::optional<Number> parse_exactly(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const std::from_chars_result result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (const std::size_t blank = leading_blank(text)) text.remove_prefix(blank);
  while (const std::size_t blank = trailing_blank(text)) text.remove_suffix(blank);
  return text;
}

std::string_view take_word(std::string_view& text) {
  text = trimmed(text);
  std::size_t size = 0;
  while (size < text.size() && leading_blank(text.substr(size)) == 0) ++size;
  const std::string_view word = text.substr(0, size);
  text = trimmed(text.substr(size));
  return word;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower_letter);
  return result;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::optional<double> parse_number(std::string_view text) {
  constexpr std::string_view kTypesetMinus = "\xE2\x88\x92";
  const bool typeset_minus = text.starts_with(kTypesetMinus);
  if (typeset_minus || text.starts_with('+')) {
    text.remove_prefix(typeset_minus ? kTypesetMinus.size() : 1);
    if (text.starts_with('-')) return std::nullopt;
  }
  const std::optional<double> value = parse_exactly<double>(text);
  return value && typeset_minus ? -*value : value;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  if (const auto value = parse_exactly<std::int64_t>(text)) return value;
  const std::optional<double> value = parse_number(text);
  if (!value || !(std::abs(*value) < 0x1p53) || *value != std::floor(*value)) return std::nullopt;
  return static_cast<std::int64_t>(*value);
}

std::string number_text(double value) {
  const bool plain = value == 0 || (std::abs(value) >= 1e-9 && std::abs(value) < 1e15);
  std::array<char, 48> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), value,
                        plain ? std::chars_format::fixed : std::chars_format::scientific)
              .ptr};
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 120;
  std::size_t size = std::min(text.size(), kLongest);
  // The cut must not fall inside a letter of several bytes.
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
  std::string shown(text.substr(0, size));
  std::ranges::replace_if(
      shown, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
  return "'" + shown + (size < text.size() ? "...'" : "'");
}

std::string size_text(std::int64_t width, std::int64_t height) {
  return std::to_string(width) + " × " + std::to_string(height);
}

}  // namespace veer
