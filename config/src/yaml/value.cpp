#include <algorithm>
#include <cctype>
#include <charconv>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "core/spelling.hpp"
#include "yaml/node.hpp"
#include "yaml/yaml.hpp"

namespace veer {
namespace {

std::string describe_node(const YamlNode& node) {
  if (node.kind == YamlNode::Kind::kScalar) return in_quotes(node.text);
  if (node.kind == YamlNode::Kind::kList)
    return "a list of " + std::to_string(node.children.size());
  return node.kind == YamlNode::Kind::kMapping ? "a mapping" : "empty";
}

std::string describe_range(NumberRange range) {
  if (range.high < NumberRange{}.high) {
    return range.low == kPositive.low
               ? "a number above 0 and at most " + number_text(range.high)
               : "a number from " + number_text(range.low) + " to " + number_text(range.high);
  }
  if (range.low == kPositive.low) return "a number above 0";
  if (range.low > NumberRange{}.low) return "a number of at least " + number_text(range.low);
  return "a finite number";
}

// Empty for anything but a scalar.
std::string_view scalar_text(const YamlNode& node) {
  return node.kind == YamlNode::Kind::kScalar ? trimmed(node.text) : std::string_view();
}

std::string node_as_yaml(const YamlNode& node) {
  if (node.kind == YamlNode::Kind::kNull) return "null";
  if (node.kind == YamlNode::Kind::kScalar) return yaml_scalar(node.text);
  const bool is_list = node.kind == YamlNode::Kind::kList;
  std::string text;
  for (const YamlNode::Child& child : node.children) {
    if (!text.empty()) text += ", ";
    text += (is_list ? "" : yaml_scalar(child.key) + ": ") + node_as_yaml(*child.node);
  }
  return is_list ? "[" + text + "]" : "{" + text + "}";
}

}  // namespace

std::string yaml_scalar(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_' || letter == '.' ||
                             letter == '/' || letter == '-' || letter == '+');
  };
  const bool reads_as_other =
      text.empty() || text == "-" || text == "---" || text == "..." || same_word(text, "null");
  if (!reads_as_other && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string result = "\"";
  for (const char letter : text) {
    if (static_cast<unsigned char>(letter) < 0x20) {
      result += {'\\', 'x', "01"[letter / 16], "0123456789abcdef"[letter % 16]};
    } else {
      if (letter == '"' || letter == '\\') result += '\\';
      result += letter;
    }
  }
  return result + '"';
}

YamlValue::YamlValue(std::shared_ptr<const YamlNode> node, std::string key)
    : node_(std::move(node)), key_(std::move(key)) {}

bool YamlValue::is_list() const { return node_->kind == YamlNode::Kind::kList; }
bool YamlValue::is_mapping() const { return node_->kind == YamlNode::Kind::kMapping; }
bool YamlValue::is(std::string_view word) const { return same_word(scalar_text(*node_), word); }
bool YamlValue::is_override() const { return node_->source->is_override; }

std::string YamlValue::text() const {
  if (node_->kind != YamlNode::Kind::kScalar) fail_to_be("text (in quotes, if it starts with #)");
  return node_->text;
}

double YamlValue::number(NumberRange range) const {
  const std::string_view text = scalar_text(*node_);
  const std::optional<double> value = parse_number(text);
  if (value && *value >= range.low && *value <= range.high) return *value;
  const bool has_comma = text.find(',') != std::string_view::npos;
  fail_to_be(describe_range(range) + (has_comma ? ", with a decimal point and no comma" : ""));
}

std::int64_t YamlValue::integer(std::int64_t low, std::int64_t high) const {
  const std::optional<std::int64_t> value = parse_integer(scalar_text(*node_));
  if (value && *value >= low && *value <= high) return *value;
  fail_to_be("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
}

std::uint64_t YamlValue::seed() const {
  const std::string_view text = scalar_text(*node_);
  std::uint64_t value = 0;
  const std::from_chars_result read =
      std::from_chars(text.data(), text.data() + text.size(), value);
  if (read.ec == std::errc() && read.ptr == text.data() + text.size()) return value;
  const std::optional<std::int64_t> spelled_otherwise = parse_integer(text);
  if (spelled_otherwise.value_or(-1) < 0) fail_to_be("a whole number from 0 to 2^64 - 1");
  return static_cast<std::uint64_t>(*spelled_otherwise);
}

bool YamlValue::boolean() const {
  if (is("true") || is("yes") || is("y") || is("on") || parse_number(scalar_text(*node_)) == 1)
    return true;
  if (is("false") || is("no") || is("n") || is("off") || parse_number(scalar_text(*node_)) == 0)
    return false;
  fail_to_be("true or false");
}

std::filesystem::path YamlValue::file() const {
  const YamlSource& source = *node_->source;
  const std::string name = text();
  if (source.is_override) {
    if (auto found = find_file(source.override_folder, name)) return *found;
  }
  const std::filesystem::path folder = source.document.parent_path();
  if (auto found = find_file(folder, name)) return *found;
  fail("is " + in_quotes(name) + ", but there is no such file" +
       (source.is_override ? "" : "; paths start from the folder of this one"));
}

std::vector<YamlValue> YamlValue::list() const {
  if (!is_list()) fail_to_be("a list");
  std::vector<YamlValue> items;
  for (std::size_t i = 0; i < node_->children.size(); ++i) items.push_back(child(i));
  return items;
}

std::vector<double> YamlValue::numbers(std::size_t least, std::size_t most,
                                       std::string_view shape) const {
  const std::size_t count = node_->children.size();
  if (!is_list() || count < least || count > most) fail_to_be(std::string(shape));
  std::vector<double> values;
  for (const YamlValue& item : list()) values.push_back(item.number());
  return values;
}

Point YamlValue::point() const {
  const std::vector<double> values = numbers(2, 2, "[x, y]");
  return {values[0], values[1]};
}

std::vector<std::pair<std::string, YamlValue>> YamlValue::entries() const {
  if (!is_mapping()) fail_to_be("a mapping, as in {key: value}");
  std::vector<std::pair<std::string, YamlValue>> result;
  for (std::size_t i = 0; i < node_->children.size(); ++i) {
    const YamlNode::Child& entry = node_->children[i];
    if (entry.node->kind != YamlNode::Kind::kNull) result.emplace_back(entry.key, child(i));
  }
  return result;
}

std::optional<YamlValue> YamlValue::peek(std::string_view key) const {
  for (std::size_t i = 0; is_mapping() && i < node_->children.size(); ++i) {
    const YamlNode::Child& entry = node_->children[i];
    if (entry.node->kind != YamlNode::Kind::kNull && same_word(entry.key, key)) return child(i);
  }
  return std::nullopt;
}

std::string YamlValue::to_yaml() const { return node_as_yaml(*node_); }

std::string YamlValue::place() const {
  return node_->source->prefix(node_->line) + (key_.empty() ? "the file" : key_);
}

void YamlValue::fail(const std::string& complaint) const { throw Error(place() + " " + complaint); }

std::size_t YamlValue::index_among(const std::vector<std::string>& names) const {
  const auto found = std::ranges::find_if(names, [&](const std::string& name) { return is(name); });
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  fail("cannot be " + describe_node(*node_) + "; " + suggest(lower_case(node_->text), names));
}

YamlValue YamlValue::child(std::size_t index) const {
  const YamlNode::Child& entry = node_->children[index];
  const std::string name = is_list() ? std::to_string(index) : entry.key;
  const std::string shown = in_quotes(name);
  return {entry.node, (key_.empty() ? "" : key_ + ".") + shown.substr(1, shown.size() - 2)};
}

void YamlValue::fail_to_be(const std::string& expected) const {
  fail("is " + describe_node(*node_) + ", but must be " + expected);
}

}  // namespace veer
