#include <algorithm>

#include "config/io/words.hpp"
#include "core/spelling.hpp"
#include "yaml/node.hpp"
#include "yaml/yaml.hpp"

namespace veer {

Section::Section(YamlValue value, const std::vector<std::string>& keys, std::string_view shorthand)
    : value_(std::move(value)), shorthand_(shorthand) {
  const YamlNode& node = *value_.node_;
  if (value_.is_list() || (node.kind == YamlNode::Kind::kScalar && shorthand.empty())) {
    value_.fail_to_be("a mapping, as in {" + keys.front() + ": ...}");
  }
  std::vector<bool> given(keys.size());
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    const std::string key = lower_case(node.children[i].key);
    const auto known = std::ranges::find(keys, key);
    if (known == keys.end()) {
      const bool lacks_space = key.find(':') != std::string::npos;
      value_.child(i).fail("is not a known key; " +
                           (lacks_space ? "put a space after the colon" : suggest(key, keys)));
    }
    if (given[known - keys.begin()]) value_.child(i).fail("is repeated; keep one");
    given[known - keys.begin()] = true;
  }
}

std::optional<YamlValue> Section::find(std::string_view key) const {
  if (auto found = value_.peek(key)) return found;
  const YamlNode& node = *value_.node_;
  if (key != shorthand_ || node.text.empty()) return std::nullopt;
  const YamlNode word{YamlNode::Kind::kScalar, node.line, node.source, node.text};
  return YamlValue(std::make_shared<YamlNode>(word), value_.key_);
}

YamlValue Section::find_or_empty(std::string_view key) const {
  if (auto found = find(key)) return *found;
  const YamlNode empty{.line = value_.node_->line, .source = value_.node_->source};
  return {std::make_shared<YamlNode>(empty),
          (value_.key_.empty() ? "" : value_.key_ + ".") + std::string(key)};
}

YamlValue Section::require(std::string_view key) const {
  if (auto found = find(key)) return *found;
  value_.fail("needs the key " + in_quotes(key));
}

std::string_view Section::one_of(std::initializer_list<std::string_view> keys) const {
  std::string_view chosen;
  bool chosen_by_override = false;
  for (const std::string_view key : keys) {
    const std::optional<YamlValue> found = find(key);
    if (!found || (chosen_by_override && !found->is_override())) continue;
    if (!chosen.empty() && chosen_by_override == found->is_override()) {
      found->fail("cannot go with " + in_quotes(chosen) + "; keep one of them");
    }
    chosen = key;
    chosen_by_override = found->is_override();
  }
  return chosen;
}

std::vector<YamlValue> Section::list(std::string_view key) const {
  const std::optional<YamlValue> found = find(key);
  return found ? found->list() : std::vector<YamlValue>();
}

void Section::read(std::string_view key, double& target, NumberRange range) const {
  if (const auto found = find(key)) target = found->number(range);
}

void Section::read(std::string_view key, int& target, int low, int high) const {
  if (const auto found = find(key)) target = static_cast<int>(found->integer(low, high));
}

void Section::read(std::string_view key, bool& target) const {
  if (const auto found = find(key)) target = found->boolean();
}

void Section::read(std::string_view key, std::string& target) const {
  if (const auto found = find(key)) target = found->text();
}

void check_version(const YamlValue& document) {
  constexpr int kVersion = 1;
  const std::optional<YamlValue> version = document.peek("version");
  if (version && version->number({1}) > kVersion) {
    version->fail("is " + version->text() + ", but this Veer reads version " +
                  std::to_string(kVersion) + "; the file needs a newer Veer");
  }
}

}  // namespace veer
