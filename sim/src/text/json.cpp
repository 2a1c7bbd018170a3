#include "text/json.hpp"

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

Json point_json(Point point) { return {decimal_json(point.x), decimal_json(point.y)}; }

}  // namespace veer
