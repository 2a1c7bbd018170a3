#include "config/yaml/override.hpp"

#include <algorithm>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"
#include "yaml/node.hpp"

namespace veer {
namespace {

// A key of one letter is a kind of terrain, and its case matters.
bool is_same_key(std::string_view a, std::string_view b) {
  return a.size() == 1 ? a == b : same_word(a, b);
}

YamlNode::Child& child_for(YamlNode& parent, std::string_view name, const Override& change) {
  if (parent.kind == YamlNode::Kind::kList) {
    const std::optional<std::int64_t> index = parse_integer(name);
    if (!index || *index < 0 || *index >= std::ssize(parent.children)) {
      throw Error("--set " + change.key + ": " + in_quotes(name) +
                  " is not an index in a list of " + std::to_string(parent.children.size()) +
                  "; the first is 0");
    }
    return parent.children[*index];
  }
  parent.kind = YamlNode::Kind::kMapping;
  const auto found = std::ranges::find_if(
      parent.children, [&](const YamlNode::Child& child) { return is_same_key(child.key, name); });
  if (found != parent.children.end()) return *found;
  return parent.children.emplace_back(YamlNode::Child{std::string(name), nullptr});
}

// A copy of `node`, which may be missing, with `value` at the dotted `key` below it.
YamlTree with_value_at(const YamlTree& node, std::string_view key, const YamlTree& value,
                       const Override& change) {
  const std::size_t dot = key.find('.');
  if (key.empty() || dot == 0) throw Error("--set " + in_quotes(change.key) + " has an empty key");
  auto copy = std::make_shared<YamlNode>(node ? *node : YamlNode{.source = value->source});
  YamlTree& below = child_for(*copy, key.substr(0, dot), change).node;
  below = dot == std::string_view::npos ? value
                                        : with_value_at(below, key.substr(dot + 1), value, change);
  return copy;
}

}  // namespace

Override parse_override(std::string_view assignment) {
  const std::size_t sign = assignment.find('=');
  if (sign == std::string_view::npos) {
    throw Error("--set " + in_quotes(assignment) + " must be KEY=VALUE, as in costs.moves=four");
  }
  return {std::string(trimmed(assignment.substr(0, sign))),
          std::string(assignment.substr(sign + 1))};
}

std::vector<Override> parse_overrides(const std::vector<std::string>& assignments) {
  std::vector<Override> overrides(assignments.size());
  std::ranges::transform(assignments, overrides.begin(), parse_override);
  return overrides;
}

YamlTree with_override(const YamlTree& root, const Override& change) {
  if (static_cast<std::size_t>(std::ranges::count(change.key, '.')) >= kMaxYamlDepth) {
    throw Error("--set " + in_quotes(change.key) + " has too many parts");
  }
  const auto source =
      std::make_shared<YamlSource>(YamlSource{root->source->document, true, change.folder});
  return with_value_at(root, change.key, parse_yaml_tree(change.value, source, change.key), change);
}

}  // namespace veer
