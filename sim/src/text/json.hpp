#pragma once

#include <functional>
#include <string>

#include <nlohmann/json.hpp>

#include <veer/core/frame.hpp>

#include "text/json_fwd.hpp"

namespace veer {

// On one line, unless `indent` is given. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value, int indent = -1);

// Rounded as decimal_text() does. A whole number is written without a point.
Json decimal_json(double value, int places = 6);
// As json_text(), for a value whose numbers all came from decimal_json() and whose strings hold
// none.
std::string six_decimal_text(const Json& value);
// [x, y], to six decimals.
Json point_json(Point point);

// A JSON array of `convert(item)` for each of `items`.
template <class Items, class Convert>
Json json_list(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(std::invoke(convert, item));
  return list;
}

}  // namespace veer
