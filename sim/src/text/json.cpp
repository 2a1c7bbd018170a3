#include "text/json.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "text/numbers.hpp"

namespace veer {

std::string json_text(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json decimal_json(double value, int places) {
  if (!std::isfinite(value)) return nullptr;
  const std::string text = decimal_text(value, places);
  std::from_chars(text.data(), text.data() + text.size(), value);
  if (value == std::trunc(value) && std::abs(value) < 1e15) return static_cast<std::int64_t>(value);
  return value;
}

// The library writes about one number in a thousand the long way: 1.378386 as 1.3783859999999999.
std::string six_decimal_text(const Json& value) {
  constexpr std::string_view kDigits = "0123456789";
  std::string text = json_text(value);
  for (std::size_t dot = 0; (dot = text.find('.', dot + 1)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_not_of(kDigits, dot + 1), text.size());
    if (end - dot <= 7) continue;
    const std::size_t begin = text.find_last_not_of(kDigits, dot - 1) + 1;
    double number = 0;
    std::from_chars(&text[begin], &text[end], number);
    text.replace(begin, end - begin, decimal_text(number));
  }
  return text;
}

Json point_json(Point point) { return {decimal_json(point.x), decimal_json(point.y)}; }

}  // namespace veer
