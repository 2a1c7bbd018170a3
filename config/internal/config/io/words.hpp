#pragma once

// Words and numbers in text, read and written the same way in every locale.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace veer {

// Without the spaces, no-break spaces and tabs at either end.
std::string_view trimmed(std::string_view text);
// Takes the first word, up to a space or a tab, off the front of `text`. Empty if there is none.
std::string_view take_word(std::string_view& text);
std::string lower_case(std::string_view text);
// Equal but for letter case.
bool same_word(std::string_view a, std::string_view b);

// The whole of `text` as a number, which may be infinite or NaN.
std::optional<double> parse_number(std::string_view text);
// The whole of `text` as a whole number; "3.0" and "1e6" are whole too.
std::optional<std::int64_t> parse_integer(std::string_view text);
// The shortest text that reads back as `value`.
std::string number_text(double value);

// A user's text for a message: in quotes, cut if long, and without control characters.
std::string in_quotes(std::string_view text);
// "40 × 30"
std::string size_text(std::int64_t width, std::int64_t height);

}  // namespace veer
