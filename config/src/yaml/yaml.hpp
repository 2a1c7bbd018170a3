#pragma once

// YAML for readers of settings. Every value knows its file, line and dotted key, so a reader says
// only what it wants, and errors come out as "doors.yaml:9: agent.sensor.range is ...".
//
//   const Section sensor(value, {"type", "range"});   // Any other key is an error.
//   sensor.read("range", settings.range, kPositive);  // If it is absent, the default stays.
//
// Keys and choices match in any letter case. A key with an empty value counts as absent.

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <veer/core/frame.hpp>

#include "config/yaml/override.hpp"

namespace veer {

struct YamlNode;

// The numbers that a setting may take. Infinity and NaN are never among them.
struct NumberRange {
  double low = std::numeric_limits<double>::lowest();
  double high = std::numeric_limits<double>::max();
};
inline constexpr NumberRange kNotNegative{0};
inline constexpr NumberRange kPositive{std::numeric_limits<double>::min()};
inline constexpr NumberRange kZeroToOne{0, 1};
// Wide enough for any map on Earth, and narrow enough that cells keep their precision.
inline constexpr NumberRange kCoordinates{-1e9, 1e9};
inline constexpr NumberRange kResolutions{1e-6, 1e6};

template <class Meaning>
using Choices = std::initializer_list<std::pair<std::string_view, Meaning>>;

// One value of a document. Cheap to copy. An accessor throws Error if the value does not suit it.
class YamlValue {
 public:
  YamlValue(std::shared_ptr<const YamlNode> node, std::string key);

  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_mapping() const;
  // Whether it is this text, in any letter case.
  [[nodiscard]] bool is(std::string_view word) const;
  [[nodiscard]] bool is_override() const;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] double number(NumberRange range = {}) const;
  [[nodiscard]] std::int64_t integer(std::int64_t low, std::int64_t high) const;
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] bool boolean() const;
  // A file that exists, named relative to the document.
  [[nodiscard]] std::filesystem::path file() const;
  [[nodiscard]] std::size_t index_among(const std::vector<std::string>& names) const;
  template <class Meaning>
  [[nodiscard]] Meaning choice(Choices<Meaning> choices) const {
    std::vector<std::string> names;
    for (const auto& entry : choices) names.emplace_back(entry.first);
    return choices.begin()[index_among(names)].second;
  }

  [[nodiscard]] std::vector<YamlValue> list() const;
  // A list of `least` to `most` numbers. `shape`, such as "[x, y, yaw]", is for the error.
  [[nodiscard]] std::vector<double> numbers(std::size_t least, std::size_t most,
                                            std::string_view shape) const;
  [[nodiscard]] Point point() const;
  // A mapping whose keys are the user's own, as written. For fixed keys, use Section.
  [[nodiscard]] std::vector<std::pair<std::string, YamlValue>> entries() const;
  // Looks into a mapping before it is known which keys it may have.
  [[nodiscard]] std::optional<YamlValue> peek(std::string_view key) const;

  // As YAML on one line, fit for an Override.
  [[nodiscard]] std::string to_yaml() const;
  // "doors.yaml:9: agent.goal"
  [[nodiscard]] std::string place() const;
  // Throws Error(place() + " " + complaint), as in fail("is outside the map").
  [[noreturn]] void fail(const std::string& complaint) const;

 private:
  friend class Section;

  [[nodiscard]] YamlValue child(std::size_t index) const;
  [[noreturn]] void fail_to_be(const std::string& expected) const;

  std::shared_ptr<const YamlNode> node_;
  std::string key_;
};

// A mapping with fixed keys.
class Section {
 public:
  // Throws Error, with the nearest known key, if `value` has one that is not among `keys`. With a
  // `shorthand` key, a lone word stands for that key: `planner: astar` for {name: astar}.
  Section(YamlValue value, const std::vector<std::string>& keys, std::string_view shorthand = {});

  [[nodiscard]] const YamlValue& value() const { return value_; }
  [[nodiscard]] std::optional<YamlValue> find(std::string_view key) const;
  // If it is absent, an empty value in its place, which makes an empty Section.
  [[nodiscard]] YamlValue find_or_empty(std::string_view key) const;
  [[nodiscard]] YamlValue require(std::string_view key) const;
  // Which of these alternatives is given; empty if none. Two are an error, unless one of them is
  // an override, which wins.
  [[nodiscard]] std::string_view one_of(std::initializer_list<std::string_view> keys) const;
  // The list under `key`; empty if it is absent.
  [[nodiscard]] std::vector<YamlValue> list(std::string_view key) const;

  // Each of these leaves `target` alone if the key is absent.
  void read(std::string_view key, double& target, NumberRange range = {}) const;
  void read(std::string_view key, int& target, int low, int high) const;
  void read(std::string_view key, bool& target) const;
  void read(std::string_view key, std::string& target) const;
  template <class Meaning>
  void read(std::string_view key, Meaning& target, Choices<Meaning> choices) const {
    if (const auto found = find(key)) target = found->choice(choices);
  }

 private:
  YamlValue value_;
  std::string shorthand_;
};

// Reads a document, within limits on size, nesting and aliases, and applies `overrides` in order.
YamlValue load_yaml(const std::filesystem::path& file, const std::vector<Override>& overrides = {});
// The same for text from decode_text(). `file` is for errors and for the files that it names.
YamlValue parse_yaml(std::string_view text, const std::filesystem::path& file,
                     const std::vector<Override>& overrides = {});

// `text` as YAML that reads back the same: in quotes, if it needs them.
std::string yaml_scalar(std::string_view text);

// Refuses a scenario or a suite whose `version` is newer than this Veer. Call it before making a
// Section, so that this cause is named and not some new key.
void check_version(const YamlValue& document);

}  // namespace veer
