#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace veer {

// A JSON value. It keeps nlohmann-json, which is slow to compile, inside one file.
// Objects keep their order. Numbers that are not finite are written as null.
class Json {
 public:
  enum class Kind : std::uint8_t { kNull, kBool, kInteger, kNumber, kText, kArray, kObject };

  Json() = default;
  Json(bool value) : kind_(Kind::kBool), integer_(value ? 1 : 0) {}
  template <std::integral Integer>
  Json(Integer value) : kind_(Kind::kInteger), integer_(static_cast<std::int64_t>(value)) {}
  Json(double value) : kind_(Kind::kNumber), number_(value) {}
  Json(std::string value) : kind_(Kind::kText), text_(std::move(value)) {}
  Json(std::string_view value) : Json(std::string(value)) {}
  Json(const char* value) : Json(std::string(value)) {}

  static Json array(std::vector<Json> items = {});
  static Json object(std::vector<std::pair<std::string, Json>> members = {});
  // Throws Error if `text` is not JSON.
  static Json parse(std::string_view text);

  // Appends to an array.
  Json& push(Json item);
  // Adds a member to an object, or replaces it.
  Json& set(std::string key, Json value);

  // On one line, unless `indent` is given. Bytes that are not UTF-8 become U+FFFD.
  [[nodiscard]] std::string dump(int indent = -1) const;

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is_null() const { return kind_ == Kind::kNull; }
  [[nodiscard]] bool contains(std::string_view key) const;
  // The items of an array, or the values of an object in the order of keys().
  [[nodiscard]] std::span<const Json> items() const { return items_; }
  [[nodiscard]] std::span<const std::string> keys() const { return keys_; }

  // These throw Error if the value is of another kind, or the key is missing.
  [[nodiscard]] const Json& at(std::string_view key) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::int64_t integer() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] const std::string& text() const;

 private:
  void expect(Kind kind, const char* name) const;

  Kind kind_ = Kind::kNull;
  std::int64_t integer_ = 0;
  double number_ = 0;
  std::string text_;
  std::vector<Json> items_;
  std::vector<std::string> keys_;
};

}  // namespace veer
