#pragma once

#include <functional>
#include <type_traits>
#include <vector>

#include "text/json.hpp"

namespace veer {

// A JSON array of `convert(item)` for each of `items`.
template <class Items, class Convert = std::identity>
Json json_list(const Items& items, Convert convert = {}) {
  Json list = Json::array();
  for (const auto& item : items) list.push(std::invoke(convert, item));
  return list;
}

// The reverse: `convert(item)` for each item of a JSON array.
template <class Convert>
auto list_from(const Json& list, Convert convert) {
  std::vector<std::decay_t<std::invoke_result_t<Convert, const Json&>>> items;
  for (const Json& item : list.items()) items.push_back(std::invoke(convert, item));
  return items;
}

}  // namespace veer
