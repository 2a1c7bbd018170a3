#include "text/json.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include <veer/core/error.hpp>

namespace veer {
namespace {

using LibraryJson = nlohmann::ordered_json;

constexpr int kMaxJsonDepth = 64;

LibraryJson to_library(const Json& value) {
  switch (value.kind()) {
    case Json::Kind::kNull: return nullptr;
    case Json::Kind::kBool: return value.boolean();
    case Json::Kind::kInteger: return value.integer();
    case Json::Kind::kNumber: return value.number();
    case Json::Kind::kText: return value.text();
    case Json::Kind::kArray: {
      LibraryJson array = LibraryJson::array();
      for (const Json& item : value.items()) array.push_back(to_library(item));
      return array;
    }
    case Json::Kind::kObject: break;
  }
  LibraryJson object = LibraryJson::object();
  for (std::size_t i = 0; i < value.keys().size(); ++i) {
    object[value.keys()[i]] = to_library(value.items()[i]);
  }
  return object;
}

Json from_library(const LibraryJson& value, int depth) {
  if (depth > kMaxJsonDepth) throw Error("the JSON is nested too deeply");
  if (value.is_null()) return {};
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_number_integer()) return value.get<std::int64_t>();
  if (value.is_number()) return value.get<double>();
  if (value.is_string()) return value.get<std::string>();
  Json result = value.is_array() ? Json::array() : Json::object();
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (value.is_array()) {
      result.push(from_library(*item, depth + 1));
    } else {
      result.set(item.key(), from_library(*item, depth + 1));
    }
  }
  return result;
}

}  // namespace

Json Json::array(std::vector<Json> items) {
  Json array;
  array.kind_ = Kind::kArray;
  array.items_ = std::move(items);
  return array;
}

Json Json::object(std::vector<std::pair<std::string, Json>> members) {
  Json object;
  object.kind_ = Kind::kObject;
  for (auto& member : members) object.set(std::move(member.first), std::move(member.second));
  return object;
}

Json Json::parse(std::string_view text) {
  try {
    return from_library(LibraryJson::parse(text), 0);
  } catch (const LibraryJson::exception& error) {
    throw Error(std::string("it is not JSON: ") + error.what());
  }
}

Json& Json::push(Json item) {
  expect(Kind::kArray, "a list");
  items_.push_back(std::move(item));
  return *this;
}

Json& Json::set(std::string key, Json value) {
  expect(Kind::kObject, "an object");
  if (const auto known = std::ranges::find(keys_, key); known != keys_.end()) {
    items_[known - keys_.begin()] = std::move(value);
  } else {
    keys_.push_back(std::move(key));
    items_.push_back(std::move(value));
  }
  return *this;
}

std::string Json::dump(int indent) const {
  return to_library(*this).dump(indent, ' ', false, LibraryJson::error_handler_t::replace);
}

bool Json::contains(std::string_view key) const {
  return std::ranges::find(keys_, key) != keys_.end();
}

const Json& Json::at(std::string_view key) const {
  const auto known = std::ranges::find(keys_, key);
  if (known == keys_.end()) throw Error("the JSON has no key '" + std::string(key) + "'");
  return items_[known - keys_.begin()];
}

bool Json::boolean() const {
  expect(Kind::kBool, "true or false");
  return integer_ != 0;
}

std::int64_t Json::integer() const {
  expect(Kind::kInteger, "a whole number");
  return integer_;
}

double Json::number() const {
  if (kind_ == Kind::kInteger) return static_cast<double>(integer_);
  expect(Kind::kNumber, "a number");
  return number_;
}

const std::string& Json::text() const {
  expect(Kind::kText, "text");
  return text_;
}

void Json::expect(Kind kind, const char* name) const {
  if (kind_ != kind) throw Error(std::string("a JSON value should be ") + name);
}

}  // namespace veer
